#pragma once

#include "core/model/change.h"

/// In a night one game is live: the room sees it, and every call goes to it.
namespace bingo {

/// The one that the notes name; or else the last that is running, the last that was played, or the first.
[[nodiscard]] PrizeIndex liveGame(const Match& match);

/// The first after `game` that is not finished, going round to those that were passed over.
[[nodiscard]] std::optional<PrizeIndex> gameAfter(const Match& match, PrizeIndex game);

[[nodiscard]] bool hasAcceptedClaim(const Prize& game);

/// The accepted claims of these games and those between them.
[[nodiscard]] std::size_t winsFrom(const Match& match, PrizeIndex first, PrizeIndex last);

/// Whether a claim has been accepted, and nothing called since.
[[nodiscard]] bool isJustWon(const Match& match, PrizeIndex game);

struct ClaimPlace {
    PrizeIndex game;
    std::size_t claim;
};
/// An accepted claim, in that game or an earlier stage of it, whose card has lost a ball that it needed.
[[nodiscard]] std::optional<ClaimPlace> spoiledClaim(const Match& match, PrizeIndex game);
/// Of the interval before a game that has not begun; 0 if there is none.
[[nodiscard]] int minutesOfIntervalBefore(const Match& match, PrizeIndex game);

namespace edits {

/// What `decide` does to a game's claims, even if the game is finished. It stays finished.
[[nodiscard]] Edit evenIfFinished(const Match& match, PrizeIndex game, const std::function<Edit(const Match&)>& decide);

/// Finishes the other games that run, but for its own later stages, and reopens this one if it is finished.
/// An earlier stage takes over the calls of the later ones, and throws an Error if one of those has been won.
[[nodiscard]] Edit makeLive(const Match& match, PrizeIndex game);

/// `edit`, which loads calls. If it adds games to a night, the last of them is live afterwards.
[[nodiscard]] Edit withLastLoadedLive(const Match& match, Edit edit);
/// `edit`, after noting which game is live in a night that has begun. Reopening or moving another then cannot change
/// it.
[[nodiscard]] Edit withLiveGameKept(const Match& match, Edit edit);

} // namespace edits

} // namespace bingo
