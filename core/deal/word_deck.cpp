#include "core/deal/word_deck.h"

#include "core/audit/shared_ways.h"
#include "core/deal/fair_deck.h"
#include "core/io/diagnostics.h"
#include "core/io/pattern_text.h"
#include "core/odds/simulation.h"
#include "core/platform/message.h"

#include <map>

namespace bingo {

namespace {

Deck make(const WordDeckRequest& request, const Task& task)
{
    constexpr std::size_t largestSpread = 300;
    const Grid grid = request.grid;
    checkItemCount(request.items.size(), (grid.cells() - (request.hasFreeCentre ? grid.centre() : CellSet())).size());
    // Unlike in a night, the lines are kept apart as far as they can be, however short the list.
    return generateDeck({.count = request.count,
                         .kind = CardKind::inFormat({grid, request.items}, request.hasFreeCentre),
                         .patterns = {parsePattern("any-line", grid)},
                         .seed = request.seed,
                         .spreads = request.count <= largestSpread,
                         .allowsSharedWays = true,
                         .items = request.items},
                        task);
}

} // namespace

void checkPicturesDiffer(std::span<const Item> items)
{
    std::map<std::string_view, const Item*> seen;
    for (const Item& item : items) {
        if (!item.hidesText)
            continue;
        if (const auto [first, isNew] = seen.emplace(item.picture, &item); !isNew)
            throw Error(Message::tr("%1 and %2 are the same picture; delete one of them", inQuotes(first->second->text),
                                    inQuotes(item.text)));
    }
}

WordDeck::WordDeck(const WordDeckRequest& request, const Task& task)
    : deck(make(request, task.part(0, 0.9)))
{
    const auto lineup = std::make_shared<const Lineup>(std::make_shared<const Deck>(deck),
                                                       CardSelection{IndexSet::range(0, deck.size())});
    const Pattern line = parsePattern("any-line", request.grid);
    const SimulatedOdds odds = simulate(*lineup, line, {.games = 20'000}, task.part(0.9, 1));
    meanCalls = odds.meanCalls().value;
    shared = odds.shared().value;
    cardsSharingALine = Audit(lineup, line).cardsSharingAWay();
}

} // namespace bingo
