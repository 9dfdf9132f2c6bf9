#pragma once

#include "core/model/task.h"

#include <cstdint>
#include <optional>
#include <vector>

/// Choosing the most cards of which no two are in one group.
namespace bingo::packing {

using Members = std::vector<std::uint32_t>;

/// Cards, counted from 0, and groups of them.
struct Tangle {
    Tangle(std::size_t cardCount, std::vector<Members> groupsOfCards);

    [[nodiscard]] std::uint32_t cardCount() const { return static_cast<std::uint32_t>(groupsOf.size()); }

    std::vector<Members> groups;
    /// By card.
    std::vector<Members> groupsOf;
};

struct Choice {
    /// No other card could be added to them.
    Members kept;
    /// Proven: no choice keeps more.
    std::size_t most = 0;
};

/// Takes the tangle apart, and gives each piece to the first of the three methods below that fits it. Of the cards in a
/// group that meets no other, the first is kept. The work is bounded by counting, so the result is always the same.
[[nodiscard]] Choice keepMost(const Tangle& tangle, const Task& task);

/// Exact. Nothing unless the groups fall into two sides, and each card is in one group of each.
[[nodiscard]] std::optional<Choice> keepByMatching(const Tangle& tangle, const Task& task);

inline constexpr std::uint32_t mostCardsToTryOut = 48;
/// Exact, for no more than that many cards.
[[nodiscard]] Choice keepByTryingOut(const Tangle& tangle);

/// Goes over the cards about `rounds` times.
[[nodiscard]] Choice keepBySearch(const Tangle& tangle, std::size_t rounds, const Task& task);

} // namespace bingo::packing
