#pragma once

#include "core/model/match.h"

namespace bingo {

/// The order in which a round's songs are drawn, so that it can be printed and cued beforehand. A song that is added
/// leaves the others in their order. Empty unless the game is one of music.
[[nodiscard]] Calls playingOrder(const Match& match, PrizeIndex game);

} // namespace bingo
