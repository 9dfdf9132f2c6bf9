#include "core/deal/examples.h"

#include "core/deal/fair_deck.h"
#include "core/deal/random_cards.h"
#include "core/edit/new_matches.h"
#include "core/io/pattern_text.h"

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
    return suggestedNight(seatedAtTables(deckForNight(60, patternsOf(suggestedNight(Deck(highestHallBall)), 0), 1), 6));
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
