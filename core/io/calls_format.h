#pragma once

#include "core/io/diagnostics.h"
#include "core/io/text_scanning.h"
#include "core/model/card_format.h"
#include "core/play/call_sheet.h"

#include <variant>

namespace bingo {

/// What is wrong with a typed entry, and where, so that it can be selected for correction.
struct EntryProblem {
    enum class Kind : std::uint8_t {
        NotANumber,
        OutOfRange,
        WrongLetter,
        BackwardRange,
        TypedTwice,
        CalledBefore,
        NoSuchItem
    };

    Kind kind;
    /// In bytes.
    std::size_t offset;
    std::size_t length;
    /// For a wrong letter, and a ball that was typed twice or called before.
    std::optional<Ball> ball = std::nullopt;
};

/// Reads "7", "B7 i-18", "1-15" and the like, as further calls after those on `sheet`.
[[nodiscard]] std::variant<Calls, EntryProblem> parseTypedCalls(std::string_view text, const Cage& cage,
                                                                const CallSheet& sheet);

enum class Ranges : std::uint8_t { Refused, Allowed };

/// The calls of one game; or of one game a line, if all are script G lines. Throws an InputError.
[[nodiscard]] std::vector<Calls> readCalls(std::string_view text, int highestBall, Diagnostics& diagnostics,
                                           Ranges ranges = Ranges::Refused);

/// The numbers that follow a script's G.
[[nodiscard]] Calls readScriptCalls(const Line& numbers, Diagnostics& diagnostics);

/// Whether every line is a script's G line.
[[nodiscard]] bool holdsOnlyGameLines(std::string_view text);

/// "4 17 33", or "B4 I17 N33".
[[nodiscard]] std::string writeCalls(std::span<const Ball> calls, bool lettered = false);

} // namespace bingo
