#pragma once

#include "core/edit/call_edits.h"
#include "core/edit/life_edits.h"

/// Calls and claims as the window makes them: with regard to a game's life. Each throws a GameIsFinished for a game
/// that is finished. The edits of call_edits.h know no lives.
namespace bingo::edits::playing {

/// Stages share one list of calls, which grows only at its end: this is the last of them, from `game` on, that has
/// been played.
[[nodiscard]] GameIndex callingStage(const Match& match, GameIndex game);

/// Calls in callingStage().
[[nodiscard]] Edit call(const Match& match, GameIndex game, const Calls& balls);

[[nodiscard]] Edit recall(const Match& match, GameIndex game, Ball ball);
[[nodiscard]] Edit correct(const Match& match, GameIndex game, Ball miscalled, Ball ball);
[[nodiscard]] Edit clearCalls(const Match& match, GameIndex game);

/// Takes the balls that the game has called already out of `balls`, and returns them.
Calls dropCalled(Calls& balls, const Match& match, GameIndex game);
/// The last game that it calls in is left running, and every other is finished.
[[nodiscard]] Edit loadCalls(const Match& match, GameIndex game, std::span<const Calls> loaded,
                             CallPlacement placement);

/// These record a decision with the ball that it was made on. They throw an Error rather than accept a claim that is
/// not good: see mayAccept().
[[nodiscard]] Edit decideCard(const Match& match, GameIndex game, CardIndex card, bool accepted);
[[nodiscard]] Edit decideNumbers(const Match& match, GameIndex game, Label name, NumberSet numbers, bool accepted);

[[nodiscard]] Edit withdrawClaim(const Match& match, GameIndex game, std::size_t claim);

/// Throws an Error rather than put another game's calls before the ones that this game has made. It may be finished.
[[nodiscard]] Edit reviseGame(const Match& match, GameIndex game, const GameDetails& details, const Goal& goal);

} // namespace bingo::edits::playing
