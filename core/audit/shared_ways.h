#pragma once

#include "core/audit/equivalence.h"

namespace bingo {

/// One set of numbers that wins on several cards.
struct SharedWay {
    NumberSet numbers;
    /// Ascending.
    std::vector<Place> cards;
};

struct SharedWays {
    /// Memory sets a bound on cards times ways. Past it, only this many of the first cards were looked at.
    Place cardsChecked = 0;
    /// How many cards share a way with an earlier one, equivalent or not.
    std::size_t repeatCount = 0;
    /// The first that were found, without those that only equivalent cards share.
    std::vector<SharedWay> listed;

    static constexpr std::size_t mostListed = 10'000;
};

/// Exact, and linear in cards times ways. `equivalence` must be that of the same cards and pattern.
[[nodiscard]] SharedWays findSharedWays(const Lineup& lineup, const Pattern& pattern, const Equivalence& equivalence,
                                        const Task& task = {});

/// All that can be said of a game's cards under one goal.
struct Audit {
    Audit(std::shared_ptr<const Lineup> cards, Goal checkedGoal, const Task& task = {});

    /// How many cards share a way with an earlier one.
    [[nodiscard]] std::size_t cardsSharingAWay() const
    {
        return sharedWays ? sharedWays->repeatCount : equivalence.repeatCount();
    }

    std::shared_ptr<const Lineup> lineup;
    Goal goal;
    Equivalence equivalence;
    /// Only under a pattern of several ways, since with one it is the same as being equivalent. Under a quota
    /// shared ways cannot be avoided, and are not looked for.
    std::optional<SharedWays> sharedWays;
};

} // namespace bingo
