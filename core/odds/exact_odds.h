#pragma once

#include "core/model/ball.h"
#include "core/model/pattern.h"

namespace bingo {

struct ExactOdds {
    /// The chance of a win by each call. Entry 0 is call 1.
    std::vector<double> byCall;
    double meanCalls = 0;
};

/// For any one card with those free cells, by counting every set of marks that wins.
[[nodiscard]] ExactOdds exactOdds(const Pattern& pattern, CellSet free = CellSet::of(centreCell),
                                  int highestBall = highestHallBall);

} // namespace bingo
