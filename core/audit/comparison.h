#pragma once

#include "core/model/game.h"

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

/// The cells that any way or scoring shape of the goal covers.
[[nodiscard]] CellSet cellsUsedBy(const Goal& goal);

} // namespace bingo
