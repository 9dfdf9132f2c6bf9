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

/// Where the first of some loaded games goes. Any others become new games.
enum class CallPlacement : std::uint8_t { NewGame, AfterThese, InPlaceOfThese };

/// Nothing where only the user can tell: for a single game's calls, when this game has some already.
[[nodiscard]] std::optional<CallPlacement> obviousPlacement(const Game& game, std::span<const Calls> loaded);

/// Throws an Error if there are no calls at all.
[[nodiscard]] Edit loadCalls(const Match& match, GameIndex game, std::span<const Calls> loaded,
                             CallPlacement placement);

/// Records a decision at the latest call. Throws an Error if that card's claim stands accepted already.
[[nodiscard]] Edit decideClaim(const Match& match, GameIndex game, Claimant claimant, bool accepted);

[[nodiscard]] Edit withdrawClaim(const Match& match, GameIndex game, std::size_t claim);

} // namespace bingo::edits
