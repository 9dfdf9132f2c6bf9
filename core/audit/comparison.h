#pragma once

#include "core/model/game.h"
#include "core/model/lineup.h"

#include <optional>

namespace bingo {

/// Two cards under one goal. The numbers are those that the goal can use; the rest of a card makes no difference.
struct Comparison {
    bool equivalent = false;
    NumberSet onBoth;
    NumberSet onlyFirst;
    NumberSet onlySecond;
    /// The number sets that win, or score the same, on both.
    std::vector<NumberSet> sharedSets;
};

[[nodiscard]] Comparison compare(const Hand& first, const Hand& second, const Goal& goal);

/// A few calls after which one card has won and the other has not, or their scores differ. Nothing if they are
/// equivalent.
[[nodiscard]] std::optional<NumberSet> callsThatTellApart(const Hand& first, const Hand& second, const Goal& goal);

/// The first card in play, other than `except`, that is equivalent to `hand`.
[[nodiscard]] std::optional<Place> findEquivalent(const Hand& hand, const Lineup& lineup, const Goal& goal,
                                                  std::optional<Place> except = std::nullopt);

/// The cells that any way or scoring shape of the goal covers.
[[nodiscard]] CellSet cellsUsedBy(const Goal& goal);

/// The one way of the one pattern among `goals`; empty if they are anything else.
[[nodiscard]] CellSet soleShapeOf(std::span<const Goal> goals);

} // namespace bingo
