#pragma once

#include "core/model/number_set.h"
#include "core/random/random.h"

namespace bingo {

/// One of the balls not yet called, all equally likely; nothing once the cage is empty.
[[nodiscard]] std::optional<Ball> drawBall(NumberSet called, int highestBall, const RandomSource& random);

} // namespace bingo
