#pragma once

#include "core/model/change.h"

/// A night whose cards are in books, with a page for each game.
namespace bingo {

/// The deck that is in books, if the match has one.
[[nodiscard]] std::optional<DeckIndex> deckInBooks(const Match& match);
/// The same for a match that must have one. Throws an Error.
[[nodiscard]] const Deck& booksOf(const Match& match);

/// For each page, the games and stages that are played on it.
[[nodiscard]] std::vector<std::vector<PrizeIndex>> gamesByPage(const Match& match);

/// The games that were added after the books were made, and so play a page again.
[[nodiscard]] IndexSet gamesWithoutOwnPage(const Match& match);

/// Why the night's cards cannot give way to new books; nothing if they can.
enum class Obstacle : std::uint8_t { GameHasBegun, BooksAreSold, MixedCards };
[[nodiscard]] std::optional<Obstacle> obstacleToNewBooks(const Match& match);

namespace edits {

/// Puts `books`, which have a page for each game, in place of all other cards. All are in play.
[[nodiscard]] Edit useBooks(const Match& match, Deck books);

/// They come into play in the waiting games, unless sales are being recorded.
[[nodiscard]] Edit addBooks(const Match& match, std::vector<LabelledHand> cards);

/// `edit`, and then what keeps a stage on the page of its game, and gives a new game a page that is free.
[[nodiscard]] Edit withPagesInStep(const Match& match, Edit edit);

} // namespace edits

} // namespace bingo
