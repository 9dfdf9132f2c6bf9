#include "core/deal/random_cards.h"

#include "core/model/limits.h"
#include "core/model/seeded_card.h"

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
    if (deck.highestBall() == highestScoredBall)
        return handFromSeed(randomBelow(sixDigits, random), ScoringRule::Basic);
    if (deck.isLettered())
        return {randomHallCard(random)};
    Card::Numbers numbers{};
    fill(numbers, CellSet::all(), 1, deck.highestBall(), random);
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
