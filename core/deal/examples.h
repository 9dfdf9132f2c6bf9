#pragma once

#include "core/model/match.h"

namespace bingo {

/// Sixty cards at ten tables, and the suggested programme.
[[nodiscard]] Match exampleNight();

/// 240 cards at twenty tables under four patterns, drawn independently as most card makers do. A few are equivalent,
/// and one table holds two of those.
[[nodiscard]] Match exampleBox();

} // namespace bingo
