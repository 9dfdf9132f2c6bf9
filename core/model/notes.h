#pragma once

#include "core/model/game.h"

#include <map>
#include <optional>

namespace bingo {

/// What a match is for, which decides what the window puts forward.
enum class Job : std::uint8_t { Scored, Night, CheckCards };

/// What came of checking a deck.
struct Check {
    std::vector<Pattern> patterns = {};
    /// The cards that were taken out of play for it.
    IndexSet pulled = {};

    bool operator==(const Check&) const = default;
};

/// What is known of a match as a whole. No result depends on any of it.
struct Notes {
    /// Nothing where nobody has chosen one: see Match::job().
    std::optional<Job> job = std::nullopt;
    /// The cards that have new numbers and have not been printed since. No entry is empty.
    std::map<DeckIndex, IndexSet> toReprint = {};
    /// The last that was acted on.
    std::map<DeckIndex, Check> checks = {};

    bool operator==(const Notes&) const = default;
};

} // namespace bingo
