#pragma once

#include "core/odds/exact_odds.h"
#include "core/odds/simulation.h"

namespace bingo {

/// The figures, then the chance of a win by each call on which that changes.
[[nodiscard]] std::string oddsReport(const ExactOdds& odds);
[[nodiscard]] std::string oddsReport(const SimulatedOdds& odds);

[[nodiscard]] std::string oddsJson(const ExactOdds& odds);
[[nodiscard]] std::string oddsJson(const SimulatedOdds& odds);

} // namespace bingo
