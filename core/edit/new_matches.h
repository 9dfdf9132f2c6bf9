#pragma once

#include "core/model/match.h"

namespace bingo {

/// Ten varied games on all the deck's cards, ending with a line, two lines and coverall on one set of calls.
[[nodiscard]] Match suggestedNight(Deck deck);

/// A game on all the deck's cards, of the kind that suits it: scored if its balls stop at 25, else any line.
[[nodiscard]] Match matchForCards(Deck deck);

/// A game on all the deck's cards for each pattern.
[[nodiscard]] Match matchForPatterns(std::shared_ptr<const Deck> deck, std::span<const Pattern> patterns);

/// A game with no cards for each list of calls.
[[nodiscard]] Match matchForCalls(std::span<const Calls> games, int highestBall);

} // namespace bingo
