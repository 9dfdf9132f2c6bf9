#pragma once

#include "core/odds/exact_odds.h"
#include "core/odds/simulation.h"

namespace bingo {

/// All the odds of one game.
struct GameOdds {
    /// For a scored game, `scoredCalls` is how many calls it will have in all.
    GameOdds(std::shared_ptr<const Lineup> cards, const Goal& goal, Calls callsSoFar, int scoredCalls,
             const Task& task = {});

    std::shared_ptr<const Lineup> lineup;
    int callsMade;
    std::uint64_t games;

    /// For one card like the deck's first, from the start. Nothing in a scored game.
    std::optional<ExactOdds> oneCard;
    bool oneCardHasFreeCell = false;
    /// Nothing in a scored game, or with no cards.
    std::optional<SimulatedOdds> simulated;

    /// By place, the games won; and the places, likeliest first.
    std::vector<std::uint64_t> wins;
    std::vector<Place> ranking;
};

/// A length for a scored game that leaves something to chance after the calls so far, if any ball is left.
[[nodiscard]] int suggestedScoredCalls(int callsSoFar, int highestBall);

} // namespace bingo
