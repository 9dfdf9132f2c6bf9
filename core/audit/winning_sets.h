#pragma once

#include "core/model/game.h"

#include <map>
#include <optional>

namespace bingo {

/// The cells of a shape that are not free, and the points for completing them. A way of a pattern has 1.
struct WeightedShape {
    CellSet cells;
    int points;
    auto operator<=>(const WeightedShape&) const = default;
};

/// The numbers that a card has in those cells, with the same points.
struct WinningSet {
    NumberSet numbers;
    int points;
    auto operator<=>(const WinningSet&) const = default;
};

/// Lists the sets of numbers that win or score on a card, under one goal. Two cards are equivalent exactly when their
/// lists are equal.
class WinningSets {
public:
    explicit WinningSets(Goal goal);

    /// The goal's shapes without this hand's free cells. Shapes that then coincide are merged, and a way that contains
    /// another is dropped, since it can never win first. The reference is valid while this object lives.
    [[nodiscard]] const std::vector<WeightedShape>& shapesOf(const Hand& hand);

    /// In ascending order.
    [[nodiscard]] std::vector<WinningSet> setsOf(const Hand& hand);

    [[nodiscard]] bool areEquivalent(const Hand& a, const Hand& b);

    /// Equal for equivalent cards.
    [[nodiscard]] std::uint64_t hashOf(const Hand& hand);

private:
    Goal m_goal;
    /// Of a pattern with one way. Its numbers are then all that matters, whichever cells are free.
    std::optional<CellSet> m_onlyWay;
    /// The shapes depend only on the free cells and the rule, which a whole deck mostly shares.
    std::map<std::pair<CellSet, ScoringRule>, std::vector<WeightedShape>> m_shapes;
};

/// The pattern's ways without the free cells, and without any that then contains another.
[[nodiscard]] std::vector<WeightedShape> minimalWays(const Pattern& pattern, CellSet free);

/// Equal for cells that hold the same numbers, in whatever positions.
[[nodiscard]] std::uint64_t hashOfNumbers(const Card& card, CellSet cells);

} // namespace bingo
