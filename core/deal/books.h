#pragma once

#include "core/model/match.h"
#include "core/model/task.h"

/// Dealing books. The cards of each page are fair and spread under the patterns that are played on it, whichever first
/// so many books are sold.
namespace bingo {

struct BookRequest {
    std::size_t count = 0;
    /// Six tickets are a strip.
    std::uint32_t cardsOnPage = 1;
    std::uint32_t seed = 0;
};

/// One for each game, which its stages share.
[[nodiscard]] std::size_t pagesOfNewBooks(const Match& night);

/// With a page for each of the night's games, and its kind of card. Throws an Error if they are past a limit.
[[nodiscard]] Deck dealBooks(const Match& night, const BookRequest& request, const Task& task = {});

/// The cards of `count` further books.
[[nodiscard]] std::vector<LabelledHand> dealMoreBooks(const Match& night, std::size_t count, std::uint32_t seed,
                                                      const Task& task = {});

/// The books of a night as they are played, with any card that has been replaced.
[[nodiscard]] std::vector<Card> facesOfBooks(const Match& night);

} // namespace bingo
