#pragma once

#include "core/model/match.h"
#include "core/model/task.h"

namespace bingo {

/// Nothing for a match that has neither report: a night, or scored games with a pattern game among them.
[[nodiscard]] std::optional<TextKind> kindOfReport(const Match& match);

/// What a program should print for the match's script or stack. Ticks are no part of those, and do not count,
/// and a stack numbers its cards by their places.
[[nodiscard]] std::string classicReport(const Match& match, TextKind kind, const Task& task = {});

/// For each line of such a report, the game that it is about.
[[nodiscard]] std::vector<PrizeIndex> gamesOfLines(std::string_view report, TextKind kind);

/// Someone's answers beside the right ones. Spacing and empty lines do not count.
struct OutputCheck {
    OutputCheck(const Match& match, TextKind kind, std::string_view output, const Task& task = {});

    struct Difference {
        PrizeIndex game;
        /// Without the lines that both have. Nothing if the output does not speak of the game.
        std::optional<std::vector<std::string>> theirs;
        std::vector<std::string> right;
    };

    std::size_t games = 0;
    std::vector<Difference> differences;
    /// Lines that belong to no game.
    std::size_t surplus = 0;
};

/// Of whose answers the text seems to be, if it seems to be any.
[[nodiscard]] std::optional<TextKind> kindOfOutput(std::string_view text);

} // namespace bingo
