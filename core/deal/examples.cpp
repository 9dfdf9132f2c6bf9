#include "core/deal/examples.h"

#include "core/deal/fair_deck.h"
#include "core/deal/random_cards.h"
#include "core/edit/card_edits.h"
#include "core/edit/new_matches.h"
#include "core/io/pattern_text.h"
#include "core/night/programme.h"
#include "core/platform/message.h"

namespace bingo {

namespace {

Match seatedAtTables(Match match, CardIndex cardsATable)
{
    const Scope everyGame = waitingScope(match, 0);
    auto sales = edits::Sales::of(match, everyGame);
    for (CardIndex card = 0; card < match.deckOf(0).size(); card += cardsATable)
        sales.assign(IndexSet::range(card, card + cardsATable), Message::tr("Table %1", card / cardsATable + 1));
    applyEdit(match, edits::setSales(match, everyGame, sales));
    return match;
}

} // namespace

Match exampleNight()
{
    Programme programme = Programme::suggested();
    programme.event.title = Message::tr("Friday night bingo");
    programme.rows.front().name = Message::tr("Early bird");
    programme.rows.at(programme.stagesOf(programme.rows.size() - 1).begin).name = Message::tr("Finale");
    const std::array prizes{Message::tr("Chocolates"), Message::tr("A plant"),    Message::tr("Biscuits"),
                            Message::tr("A jigsaw"),   Message::tr("Tea towels"), Message::tr("A cake"),
                            Message::tr("Candles"),    Message::tr("A book"),     Message::tr("Flowers"),
                            Message::tr("The hamper")};
    for (std::size_t row = 0; row < programme.rows.size(); ++row)
        programme.rows[row].award.thing = prizes.at(row);
    return seatedAtTables(nightOf(fairestDeck({.count = 60, .patterns = programme.patterns(), .seed = 1}), programme),
                          6);
}

Match exampleBox()
{
    constexpr std::uint32_t seedWithADoubledTable = 17;
    const RandomSource random = seededRandom(seedWithADoubledTable);
    std::vector<LabelledHand> cards;
    while (cards.size() < 240)
        cards.push_back({Label::serial(cards.size() + 1), {randomHallCard(random)}});

    const std::array patterns{parsePattern("four-corners"), parsePattern("top-row"), parsePattern("letter-x"),
                              parsePattern("coverall")};
    return seatedAtTables(matchForPatterns(std::make_shared<const Deck>(highestHallBall, std::move(cards)), patterns),
                          12);
}

} // namespace bingo
