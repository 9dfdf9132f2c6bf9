#pragma once

#include "core/model/match.h"
#include "core/model/task.h"

#include <vector>

namespace bingo {

/// How a prize is likely to go.
struct Forecast {
    double meanCalls = 0;
    /// The share of games with several winners.
    double shared = 0;
};

/// For each prize. One with no cards has no calls.
[[nodiscard]] std::vector<Forecast> forecastsOf(const Match& match, const Task& task = {});

/// The patterns of each round's stages. The last round plays on for more, as long as that mostly has one winner.
[[nodiscard]] std::vector<std::vector<Pattern>> readyRounds(const std::shared_ptr<const Deck>& deck,
                                                            std::size_t rounds);

} // namespace bingo
