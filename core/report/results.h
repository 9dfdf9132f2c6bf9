#pragma once

#include "core/io/diagnostics.h"
#include "core/model/match.h"
#include "core/model/task.h"

/// The reports that both programs give. Scripts rely on their wording, so they are not translated.
namespace bingo {

enum class Listing : std::uint8_t {
    Winners,
    /// In a pattern game, every card that completes, by call and then in deck order.
    AllComplete,
};

/// "Linda 2" for a scored game; "Card 17 wins on call 23" or "No winner after 12 calls" for a pattern.
[[nodiscard]] std::string resultsReport(const Match& match, Listing listing = Listing::Winners, const Task& task = {});
[[nodiscard]] std::string resultsJson(const Match& match, Listing listing = Listing::Winners);

/// "Game 1", then "Card 3 is equivalent to card 1" for each card with an earlier equivalent under checkedGoalsOf()
/// that game.
[[nodiscard]] std::string equivalenceReport(const Match& match, const Task& task = {});
[[nodiscard]] std::string equivalenceJson(const Match& match);

/// equivalenceReport() of readStack(), without building the match, which would double the time. Throws an InputError.
[[nodiscard]] std::string stackEquivalenceReport(std::string_view stack, Diagnostics& diagnostics);

} // namespace bingo
