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

inline constexpr double mostlyShared = 0.5;

/// For each prize. One with no cards has no calls.
[[nodiscard]] std::vector<Forecast> forecastsOf(const Match& match, const Task& task = {});

/// The patterns of a round's stages. Of the later ones that are wanted, it leaves out any that would mostly be shared.
[[nodiscard]] std::vector<Pattern> readyRound(const std::shared_ptr<const Deck>& deck, LaterStages later);

} // namespace bingo
