#include "core/deal/random_cards.h"

#include "core/deal/card_kind.h"
#include "core/deal/tickets.h"
#include "core/model/limits.h"
#include "core/model/seeded_card.h"
#include "core/platform/message.h"

#include <numeric>
#include <unordered_set>
#include <utility>

namespace bingo {
namespace {

/// Puts different numbers from `lowest` to `highest` in `cells`.
void fill(Card::Numbers& numbers, CellSet cells, int lowest, int highest, const RandomSource& random)
{
    std::array<std::uint8_t, highestPossibleBall> bag{};
    auto left = static_cast<std::uint32_t>(highest - lowest + 1);
    std::iota(bag.begin(), bag.begin() + left, static_cast<std::uint8_t>(lowest));
    for (const Cell cell : cells) {
        const std::uint32_t picked = randomBelow(left--, random);
        numbers[cell] = std::exchange(bag[picked], bag[left]);
    }
}

} // namespace

Card randomHallCard(const RandomSource& random)
{
    Card::Numbers numbers{};
    for (int column = 0; column < cardSide; ++column) {
        const CellSet cells = CellSet::block(0, column, cardSide, 1) - CellSet::of(centreCell);
        fill(numbers, cells, column * ballsInHallColumn + 1, (column + 1) * ballsInHallColumn, random);
    }
    return Card(numbers);
}

Hand randomHand(const Deck& deck, const RandomSource& random)
{
    constexpr std::uint32_t sixDigits = 1'000'000; // Short enough to read out and write down.
    if (deck.takesSeeds())
        return handFromSeed(randomBelow(sixDigits, random), ScoringRule::Basic);
    if (deck.isLettered())
        return {randomHallCard(random)};
    if (deck.grid().hasBlanks()) {
        SplitMix mix(random());
        return {randomStrip(deck.format(), mix).front()};
    }

    CardKind kind = deck.size() > 0 ? CardKind::of(deck.hand(0).card, deck) : CardKind::inFormat(deck.format());
    if (deck.format().isClassic())
        kind = CardKind::anyPosition(deck.highestBall());
    Card::Numbers numbers{};
    for (int range = 0; range < (kind.isHall ? kind.grid.columns : 1); ++range) {
        const CellSet cells = (kind.isHall ? CellSet::block(0, range, cardSide, 1) : CellSet::all()) - kind.free;
        fill(numbers, cells, kind.lowestIn(range), kind.lowestIn(range) + kind.rangeSize() - 1, random);
    }
    return {Card(numbers)};
}

std::vector<LabelledHand> dealTo(std::span<const Label> names, ScoringRule rule, const Deck& deck,
                                 const RandomSource& random)
{
    limits::checkCardCount(deck.size() + names.size());
    std::unordered_set<std::size_t> faces;
    for (CardIndex card = 0; card < deck.size(); ++card)
        faces.insert(hashOfFace(deck.hand(card).card));

    std::vector<LabelledHand> players;
    for (const Label& name : names) {
        // Eight items on a 3×3 card have 40,320 faces.
        if (deck.format().hasItems() && faces.size() >= 20'000)
            throw Error(Message::tr("a deck of word cards cannot be added to past 20,000 cards"));
        Hand hand = randomHand(deck, random);
        // Short seeds run out near the limit of a deck, so a second try takes any.
        while (!faces.insert(hashOfFace(hand.card)).second)
            hand = hand.seed ? handFromSeed(random(), rule) : randomHand(deck, random);
        hand.rule = rule;
        players.push_back({name, hand});
    }
    return players;
}

} // namespace bingo
