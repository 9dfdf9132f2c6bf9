#pragma once

#include "core/model/match.h"

namespace bingo::words {

/// As it is called today, or if its prize is gone as it was then.
[[nodiscard]] std::string winnerOf(const Payout& payout, const Match& match);

/// "Card 1 gives back £5.00. Card 2 gets £5.00." Empty if nobody's winnings differ.
[[nodiscard]] std::string whatChangesHands(const Match& before, const Match& after);

} // namespace bingo::words
