#pragma once

#include "core/model/match.h"

#include <string>

namespace bingo {

/// A game's number as people say it. In a night, stages that share their calls count as one game.
struct GameNumber {
    GameNumber() = default;
    /// Also for a game that is about to be added at the end.
    GameNumber(const Match& match, PrizeIndex index);

    /// "4", and for its later stages "4b", "4c".
    [[nodiscard]] std::string text() const;

    bool operator==(const GameNumber&) const = default;

    std::size_t game = 1;
    std::size_t stage = 1;
    std::size_t stageCount = 1;
};

} // namespace bingo
