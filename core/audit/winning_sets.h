#pragma once

#include "core/model/game.h"

#include <map>

namespace bingo {

/// The printed cells of a shape, and what completing them earns.
struct WeightedShape {
    CellSet cells;
    int points;
    auto operator<=>(const WeightedShape&) const = default;
};

/// The same as numbers.
struct WinningSet {
    NumberSet numbers;
    int points;
    auto operator<=>(const WinningSet&) const = default;
};

/// Reduces a card to what calls can tell about it under a goal. Two cards are equivalent exactly if that is equal.
class WinningSets {
public:
    explicit WinningSets(Goal goal);

    /// Without free cells, repeats or, for a pattern, ways that contain another. Valid while this object lives.
    [[nodiscard]] const std::vector<WeightedShape>& shapesOf(const Hand& hand);

    /// In ascending order.
    [[nodiscard]] std::vector<WinningSet> setsOf(const Hand& hand);

    [[nodiscard]] bool areEquivalent(const Hand& a, const Hand& b);

    /// Equal for equivalent cards.
    [[nodiscard]] std::uint64_t hashOf(const Hand& hand);

private:
    Goal m_goal;
    /// The shapes depend only on the free cells and the rule, which a whole deck mostly shares.
    std::map<std::pair<CellSet, ScoringRule>, std::vector<WeightedShape>> m_shapes;
};

/// The pattern's ways without the free cells, and without any that then contains another.
[[nodiscard]] std::vector<WeightedShape> minimalWays(const Pattern& pattern, CellSet free);

/// Equal for cells that hold the same numbers, in whatever positions.
[[nodiscard]] std::uint64_t hashOfNumbers(const Card& card, CellSet cells);

} // namespace bingo
