#pragma once

#include "core/model/change.h"

/// In a night one stage is live: the room sees it, and every call goes to it.
namespace bingo {

/// The first prize of the stage that the room is playing.
[[nodiscard]] PrizeIndex liveGame(const Match& match);

/// For a night whose desk has never said: the last that is running, the last that was played, or the first.
[[nodiscard]] PrizeIndex lastPlayedGame(const Match& match);

/// The first stage after that of `game` that can still be played, going round to those that were passed over.
[[nodiscard]] std::optional<PrizeIndex> gameAfter(const Match& match, PrizeIndex game);

/// The first prize of that stage that has no winner yet.
[[nodiscard]] std::optional<PrizeIndex> openPrizeOf(const Match& match, PrizeIndex game);

/// The prize of the live stage for a caller to look at: `shown`, unless that is elsewhere, or is won while others are
/// not.
[[nodiscard]] PrizeIndex prizeToShow(const Match& match, PrizeIndex shown);

/// Whether that stage is finished, or has nothing left to play for.
[[nodiscard]] bool isPlayedOut(const Match& match, PrizeIndex game);

/// Whether a win has been announced, and nothing called since.
[[nodiscard]] bool isJustWon(const Match& match, PrizeIndex game);

/// The claims that are accepted and borne out, but of which the room has not been told.
[[nodiscard]] std::vector<Claim> unannouncedWins(const Match& match, PrizeIndex game);

/// The prizes that have any.
[[nodiscard]] std::vector<PrizeIndex> prizesToAnnounce(const Match& match);

/// A thing that several have won, of those whose winners the room sees.
[[nodiscard]] std::optional<PrizeIndex> prizeToDrawFor(const Match& match);

/// None but after the last prize of a stage, in a night that goes on.
[[nodiscard]] int minutesOfIntervalAfter(const Match& match, PrizeIndex game);

/// How many are neither called nor skipped.
[[nodiscard]] int ballsToDraw(const Match& match, PrizeIndex game);

/// Those that have been found, while the cage is being checked.
[[nodiscard]] NumberSet tickedBalls(const Match& match);

/// What the desk does while the room sees that screen, and no claim is being checked.
[[nodiscard]] Phase phaseShowing(Screen screen, const Match& match);

/// A check and its winners are on the game's screen.
[[nodiscard]] Screen screenOf(const Phase& phase);

namespace edits {

/// Finishes the other games that run, but for its own later stages, and reopens this one if it is finished.
/// An earlier stage takes over the calls of the later ones, and throws an Error if one of those has been won.
[[nodiscard]] Edit makeLive(const Match& match, PrizeIndex game);

/// `edit`, which loads calls. If it adds games to a night, the last of them is live afterwards.
[[nodiscard]] Edit withLastLoadedLive(const Match& match, Edit edit);

} // namespace edits

} // namespace bingo
