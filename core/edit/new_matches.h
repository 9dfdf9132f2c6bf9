#pragma once

#include "core/io/diagnostics.h"
#include "core/model/match.h"

namespace bingo {

/// For a match that is about to start.
[[nodiscard]] Match withJob(Match match, Job job);

/// Ten varied games on all the deck's cards, ending with a line, two lines and coverall on one set of calls.
[[nodiscard]] Match suggestedNight(Deck deck);

/// A game on all the deck's cards, of the kind that suits it: scored if its balls stop at 25, else any line.
[[nodiscard]] Match matchForCards(Deck deck);

/// A game on all the deck's cards for each pattern.
[[nodiscard]] Match matchForPatterns(std::shared_ptr<const Deck> deck, std::span<const Pattern> patterns);

/// A game with no cards for each list of calls.
[[nodiscard]] Match matchForCalls(std::span<const Calls> games, int highestBall);

/// The same for a file of calls: scored games if it holds a script's G lines, else a 75-ball game. Throws an
/// InputError.
[[nodiscard]] Match matchForCalls(std::string_view text, Diagnostics& diagnostics);

} // namespace bingo
