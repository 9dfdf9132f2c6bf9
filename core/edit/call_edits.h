#pragma once

#include "core/edit/life_edits.h"

/// What a user can do to a match, each as an Edit to apply. These functions change nothing themselves. Those that
/// would change the calls of a finished game throw a GameIsFinished.
namespace bingo::edits {

/// Stages share one list of calls, which grows only at its end: this is the last of them, from `game` on, that has
/// been played.
[[nodiscard]] GameIndex callingStage(const Match& match, GameIndex game);

/// Calls in callingStage(). Throws an Error that names the first ball that has been called before.
[[nodiscard]] Edit call(const Match& match, GameIndex game, const Calls& balls);

/// Takes a call back, in the game that made it, so that the correction carries through continued games.
[[nodiscard]] Edit recall(const Match& match, GameIndex game, Ball ball);

/// Puts `ball` where `miscalled` stood in the order of calls.
[[nodiscard]] Edit correct(const Match& match, GameIndex game, Ball miscalled, Ball ball);

/// Starts the game again, without its claims.
[[nodiscard]] Edit clearCalls(const Match& match, GameIndex game);

/// Takes the balls that the game has called already out of `balls`, and returns them.
Calls dropCalled(Calls& balls, const Match& match, GameIndex game);

/// Where the first of some loaded games goes. Any others become new games.
enum class CallPlacement : std::uint8_t { NewGame, AfterThese, InPlaceOfThese };

/// Nothing where only the user can tell: for a single game's calls, when this game has some already.
[[nodiscard]] std::optional<CallPlacement> obviousPlacement(const Game& game, std::span<const Calls> loaded);

/// The last game that it calls in is left running, and every other is finished. Throws an Error if there are no calls
/// at all.
[[nodiscard]] Edit loadCalls(const Match& match, GameIndex game, std::span<const Calls> loaded,
                             CallPlacement placement);

} // namespace bingo::edits
