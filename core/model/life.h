#pragma once

#include "core/model/match.h"

namespace bingo {

enum class Life : std::uint8_t { Waiting, Running, Finished };

/// Whether the game has a call or a claim of its own.
[[nodiscard]] inline bool hasOwnPlay(const Game& game)
{
    return !game.calls.empty() || !game.claims.empty();
}

/// Whether it has a claim or a call, its own or taken over from an earlier stage.
[[nodiscard]] bool hasBegun(const Match& match, GameIndex game);

[[nodiscard]] Life lifeOf(const Match& match, GameIndex game);

/// That of every game, in time linear in their number.
[[nodiscard]] std::vector<Life> livesOf(const Match& match);

/// One past the last of the games that continue this one, directly or not.
[[nodiscard]] GameIndex endOfStages(const Match& match, GameIndex game);

/// For a match from a source that knows no lives: finishes the games that have begun, but for `running` and the later
/// stages that only follow its calls.
void finishPlayedGames(Match& match, std::optional<GameIndex> running = std::nullopt);

/// The stages that are played for at the same time as `game`, with it. The first makes all their calls.
[[nodiscard]] IndexSet::Run prizesWith(const Match& match, GameIndex game);

} // namespace bingo
