#pragma once

#include "core/model/lineup.h"
#include "core/model/task.h"
#include "core/platform/compiler.h"

namespace bingo {

/// A seed gives the same result for any number of threads, and on any processor.
struct SimulationPlan {
    std::uint64_t games = 100'000;
    std::uint32_t seed = 1;
    /// 0 for as many as there are cores.
    unsigned threads = 0;
    /// Every game starts with these.
    Calls callsSoFar = {};
    bool countsWinsOfEachCard = false;
};

/// A simulated figure. The true one lies within the margin 19 times in 20.
struct Estimate {
    double value = 0;
    double margin = 0;
};

/// The share of `games` that `count` is.
[[nodiscard]] Estimate shareOf(std::uint64_t count, std::uint64_t games);

struct SimulatedOdds {
    std::uint64_t games = 0;
    /// How many games ended on each call. Entry 0 is for those won before any.
    std::vector<std::uint64_t> endedOn;
    std::uint64_t sharedGames = 0;
    std::uint64_t winners = 0;
    /// Exact, so that it does not depend on the order of adding.
    platform::WidestUnsigned winnersSquared = 0;
    /// By place: the games that a card won, alone or not. Empty unless the plan asks for it.
    std::vector<std::uint64_t> winsOfCard;

    [[nodiscard]] Estimate meanCalls() const;
    [[nodiscard]] Estimate shared() const { return shareOf(sharedGames, games); }
    [[nodiscard]] Estimate meanWinners() const;

    /// The first call by which that share of the games had ended.
    [[nodiscard]] int callReaching(double share) const;

    /// The share of games ended by each call. Entry 0 is call 1.
    [[nodiscard]] std::vector<double> byCall() const;

    bool operator==(const SimulatedOdds&) const = default;
};

/// Plays random games to a pattern. Throws an Error if there are no cards or no games.
[[nodiscard]] SimulatedOdds simulate(const Lineup& lineup, const Pattern& pattern, const SimulationPlan& plan,
                                     const Task& task = {});

/// By place: how many random scored games a player has won when `calls` calls have been made in all.
[[nodiscard]] std::vector<std::uint64_t> simulateScored(const Lineup& lineup, int calls, const SimulationPlan& plan,
                                                        const Task& task = {});

/// As many games as take about a second, within sensible bounds.
[[nodiscard]] std::uint64_t affordableGames(std::size_t cards, const Goal& goal);

} // namespace bingo
