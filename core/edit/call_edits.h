#pragma once

#include "core/edit/life_edits.h"

/// What a user can do to a match, each as an Edit to apply. These functions change nothing themselves. Those that
/// would change the calls of a finished game throw a GameIsFinished.
namespace bingo::edits {

/// A game's calls grow only at their end: this is the first prize of the last stage, from that of `game` on, that has
/// been played.
[[nodiscard]] PrizeIndex callingStage(const Match& match, PrizeIndex game);

/// Makes that stage the one that calls go to. It takes over those of any later stages, which have then not begun.
[[nodiscard]] Edit makeCallingStage(const Match& match, PrizeIndex game);

/// Calls in callingStage(). Throws an Error that names the first ball that has been called before.
[[nodiscard]] Edit call(const Match& match, PrizeIndex game, const Calls& balls);

/// Takes a call back, whichever stage made it.
[[nodiscard]] Edit recall(const Match& match, PrizeIndex game, Ball ball);

/// Puts `ball` where `miscalled` stood in the order of calls.
[[nodiscard]] Edit correct(const Match& match, PrizeIndex game, Ball miscalled, Ball ball);

/// Starts the stage again, without its claims.
[[nodiscard]] Edit clearCalls(const Match& match, PrizeIndex game);

/// Takes the balls that the game has called already out of `balls`, and returns them.
Calls dropCalled(Calls& balls, const Match& match, PrizeIndex game);

/// Where the first of some loaded games goes. Any others become new games.
enum class CallPlacement : std::uint8_t { NewGame, AfterThese, InPlaceOfThese };

/// Nothing where only the user can tell: for a single game's calls, when this game has some already.
[[nodiscard]] std::optional<CallPlacement> obviousPlacement(const Match& match, PrizeIndex game,
                                                            std::span<const Calls> loaded);

/// The last game that it calls in is left running, and every other is finished. Throws an Error if there are no calls
/// at all.
[[nodiscard]] Edit loadCalls(const Match& match, PrizeIndex game, std::span<const Calls> loaded,
                             CallPlacement placement);

} // namespace bingo::edits
