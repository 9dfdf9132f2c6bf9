#pragma once

#include "core/model/change.h"

/// What a user can do to a match, each as an Edit to apply. These functions change nothing themselves.
namespace bingo::edits {

/// Throws an Error that names the first ball that has been called before.
[[nodiscard]] Edit call(const Match& match, GameIndex game, const Calls& balls);

/// Takes a call back, in the game that made it, so that the correction carries through continued games.
[[nodiscard]] Edit recall(const Match& match, GameIndex game, Ball ball);

/// Puts `ball` where `miscalled` stood in the order of calls.
[[nodiscard]] Edit correct(const Match& match, GameIndex game, Ball miscalled, Ball ball);

/// Starts the game again with other calls, and without its claims.
[[nodiscard]] Edit replaceCalls(GameIndex game, Calls balls);

/// Records a decision at the latest call. Throws an Error if that card's claim stands accepted already.
[[nodiscard]] Edit decideClaim(const Match& match, GameIndex game, Claimant claimant, bool accepted);

[[nodiscard]] Edit withdrawClaim(const Match& match, GameIndex game, std::size_t claim);

} // namespace bingo::edits
