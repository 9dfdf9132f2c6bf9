#include "core/deal/examples.h"

#include "core/deal/fair_deck.h"
#include "core/deal/random_cards.h"
#include "core/edit/new_matches.h"
#include "core/io/pattern_text.h"
#include "core/night/programme.h"

#include <fmt/core.h>

namespace bingo {

namespace {

Deck seatedAtTables(Deck deck, CardIndex cardsATable)
{
    for (CardIndex card = 0; card < deck.size(); ++card)
        deck.setHolder(card, fmt::format("Table {}", card / cardsATable + 1));
    return deck;
}

} // namespace

Match exampleNight()
{
    Programme programme = Programme::suggested();
    programme.event.title = "Friday night bingo";
    programme.rows.front().details.name = "Early bird";
    programme.rows.at(programme.stagesOf(programme.rows.size() - 1).begin).details.name = "Finale";
    const std::array prizes{"Chocolates", "A plant", "Biscuits", "A jigsaw", "Tea towels",
                            "A cake",     "Candles", "A book",   "Flowers",  "The hamper"};
    for (std::size_t row = 0; row < programme.rows.size(); ++row)
        programme.rows[row].details.prize = prizes.at(row);
    return nightOf(seatedAtTables(deckForNight(60, programme.patterns(), 1), 6), programme);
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
    return matchForPatterns(std::make_shared<const Deck>(seatedAtTables(Deck(highestHallBall, std::move(cards)), 12)),
                            patterns);
}

} // namespace bingo
