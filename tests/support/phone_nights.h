#pragma once

#include "core/model/match.h"

/// Matches for phones to play in. None has been served yet.
namespace bingo::test {

/// The fundraiser, with books 1 and 2 sold to Ann and book 3 to Bob.
[[nodiscard]] Match paidNight();

/// Three rounds of 3×3 cards with a free centre. No answer is part of another word: they are "answera" to "answerm",
/// with the clues "cluea" and so on, or in music the artists.
[[nodiscard]] Match wordNight(bool isMusic = false, bool hasFreshCards = false);

/// See deckOfKind().
[[nodiscard]] Match nightOfKind(std::string_view kind);

/// With one player, Linda, and one game that waits.
[[nodiscard]] Match scoredClass();

} // namespace bingo::test
