#pragma once

#include "core/model/game.h"

#include <map>
#include <optional>

namespace bingo {

/// What a match is for, which decides what the window puts forward.
enum class Job : std::uint8_t { Scored, Night, CheckCards };

/// What is known of a match as a whole. No result depends on any of it.
struct Notes {
    /// Nothing where nobody has chosen one: see Match::job().
    std::optional<Job> job = std::nullopt;
    /// The cards that have new numbers and have not been printed since. No entry is empty.
    std::map<DeckIndex, IndexSet> toReprint = {};

    bool operator==(const Notes&) const = default;
};

} // namespace bingo
