#pragma once

#include "core/model/game.h"

namespace bingo {

/// Which cards must not stay together, besides those that are equivalent.
struct PullRules {
    bool partsSharedWays = false;
    /// Cards may be alike so long as they have different holders, or none.
    bool isPerHolder = false;

    bool operator==(const PullRules&) const = default;
};

/// How a deck is checked, and what came of it. See ticksOf().
struct Check {
    /// Patterns to check under, besides those of the deck's games.
    std::vector<Pattern> added = {};
    /// Of either sort.
    std::vector<Goal> unticked = {};
    PullRules rules = {};
    /// The cards that were taken out of play for it.
    IndexSet pulled = {};
    /// The cards that have new numbers and have not been printed since.
    IndexSet toReprint = {};

    bool operator==(const Check&) const = default;
};

} // namespace bingo
