#pragma once

#include "core/model/change.h"

namespace bingo::edits {

/// With `continues`, its stages follow those of the last game, if that has the same deck.
[[nodiscard]] Edit appendGame(const Match& match, Game game, bool continues = false);

/// Adds the decks and games of `other`.
[[nodiscard]] Edit appendMatch(const Match& match, const Match& other);

/// A further game like `model` for each list of calls.
[[nodiscard]] Edit appendGames(const Match& match, PrizeIndex model, std::span<const Calls> games);

/// Deletes one prize, and with it a stage or a game that has no other. A later stage keeps the calls. The only game of
/// a match gives way to a fresh one.
[[nodiscard]] Edit deleteGame(const Match& match, PrizeIndex index);

struct Move {
    Edit edit;
    /// Where the prize is afterwards.
    PrizeIndex index;
};

/// Swaps a prize with its neighbour: within its stage, as a whole stage within its game, or else as a whole game.
/// Throws an Error rather than move a stage that has been played, or move past one.
[[nodiscard]] Move moveGame(const Match& match, PrizeIndex index, PrizeIndex neighbour);

/// What the dialog of one game asks for.
struct GameDetails {
    std::string name = {};
    Goal goal = {};
    Award award = {};
    /// It is played on the calls of the prize before it.
    bool continues = false;

    [[nodiscard]] static GameDetails of(const Match& match, PrizeIndex index);
};

/// Only what differs. A stage under way that becomes a game of its own keeps the calls that it had taken over. Throws
/// an Error rather than put another game's calls before the ones that this game has made.
[[nodiscard]] Edit reviseGame(const Match& match, PrizeIndex index, const GameDetails& details);

/// Gives the match these decks and games, and leaves alone what comes before the first difference.
[[nodiscard]] Edit rearrange(const Match& match, std::span<const std::shared_ptr<const Deck>> decks,
                             std::vector<Game> games);

} // namespace bingo::edits
