#pragma once

#include "core/model/change.h"

namespace bingo::edits {

[[nodiscard]] Edit appendGame(const Match& match, Game game);

/// Adds the decks and games of `other`.
[[nodiscard]] Edit appendMatch(const Match& match, const Match& other);

/// A further game like `model` for each list of calls.
[[nodiscard]] Edit appendGames(const Match& match, GameIndex model, std::span<const Calls> games);

/// A game that continued it keeps the calls. The only game of a match gives way to a fresh one.
[[nodiscard]] Edit deleteGame(const Match& match, GameIndex game);

/// Swaps a game with the one after it. Throws an Error if that would change the calls of a game that has begun.
[[nodiscard]] Edit swapWithNext(const Match& match, GameIndex game);

/// Only what differs. A game under way that stops continuing another keeps the calls that it had taken over.
/// Whether the game is finished stays as it is. Throws an Error rather than put another game's calls before the ones
/// that this game has made.
[[nodiscard]] Edit reviseGame(const Match& match, GameIndex game, const GameDetails& details, const Goal& goal);

} // namespace bingo::edits
