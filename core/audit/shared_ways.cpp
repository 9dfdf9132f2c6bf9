#include "core/audit/shared_ways.h"

#include "core/audit/first_seen_table.h"
#include "core/audit/winning_sets.h"

#include <algorithm>
#include <unordered_map>

namespace bingo {
namespace {

// A million any-line cards, in a table of 128 MB.
constexpr std::size_t mostSets = 12'000'000;

} // namespace

SharedWays findSharedWays(const Lineup& lineup, const Pattern& pattern, const Equivalence& equivalence,
                          const Task& task)
{
    const auto ways = static_cast<std::uint32_t>(pattern.ways().size());
    SharedWays result{.cardsChecked = std::min(lineup.size(), static_cast<Place>(mostSets / ways)), .listed = {}};
    WinningSets sets(pattern);
    // An item of the table is a card's place times the number of ways, plus the way.
    FirstSeenTable seen(std::size_t{result.cardsChecked} * ways);
    std::unordered_map<std::uint32_t, std::size_t> listedAt;

    for (Place place = 0; place < result.cardsChecked; ++place) {
        task.step(place, result.cardsChecked);
        const Card& card = lineup.card(place);
        std::uint32_t item = place * ways;
        bool repeats = false;
        for (const WeightedShape& shape : sets.shapesOf(lineup.hand(place))) {
            const std::uint32_t first =
                seen.findOrAdd(hashOfNumbers(card, shape.cells), item, [&](std::uint32_t earlier) {
                    const Hand& hand = lineup.hand(earlier / ways);
                    return hand.card.numbersIn(sets.shapesOf(hand)[earlier % ways].cells) ==
                           card.numbersIn(shape.cells);
                });
            if (first == item++)
                continue;
            repeats = true;
            if (result.listed.size() < SharedWays::mostListed &&
                listedAt.try_emplace(first, result.listed.size()).second)
                result.listed.push_back({card.numbersIn(shape.cells), {first / ways}});
            if (const auto entry = listedAt.find(first); entry != listedAt.end())
                result.listed[entry->second].cards.push_back(place);
        }
        result.repeatCount += repeats ? 1 : 0;
    }

    std::erase_if(result.listed, [&](const SharedWay& way) {
        const Place first = equivalence.firstEquivalent(way.cards.front());
        return std::ranges::all_of(way.cards, [&](Place place) { return equivalence.firstEquivalent(place) == first; });
    });
    std::ranges::stable_sort(result.listed, {}, [](const SharedWay& way) { return way.cards.front(); });
    return result;
}

Audit::Audit(std::shared_ptr<const Lineup> cards, Goal checkedGoal, const Task& task)
    : lineup(std::move(cards))
    , goal(std::move(checkedGoal))
    , equivalence(*lineup, goal, task.part(0, 0.2))
{
    if (const auto* pattern = std::get_if<Pattern>(&goal); pattern != nullptr && pattern->ways().size() > 1)
        sharedWays = findSharedWays(*lineup, *pattern, equivalence, task.part(0.2, 1));
}

} // namespace bingo
