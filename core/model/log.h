#pragma once

#include "core/model/accounts.h"
#include "core/model/game.h"

#include <array>
#include <chrono>

namespace bingo {

enum class LogKind : std::uint8_t { Start, Call, Recall, Decision, Revision, Undo, Redo };

/// As files spell them, in the order of LogKind.
inline constexpr std::array<std::string_view, 7> logKindNames{"start", "call", "recall", "claim",
                                                              "edit",  "undo", "redo"};

[[nodiscard]] constexpr std::string_view nameOf(LogKind kind)
{
    return logKindNames[static_cast<std::size_t>(kind)];
}

using LogTime = std::chrono::sys_time<std::chrono::milliseconds>;

struct LogEntry {
    LogTime time = {};
    LogKind kind = LogKind::Revision;
    /// The game on show, and its number at that time, from 1.
    PrizeId game = PrizeId::None;
    std::size_t gameNumber = 0;
    std::string text = {};
    /// The calls that this step took out of that game, by a recall or by an undo.
    Calls recalled = {};
    /// The money that this step moved. Those of all entries are the ledger, where an undo is a reversal.
    std::vector<Posting> postings = {};
    bool operator==(const LogEntry&) const = default;
};

/// Everything that was done to a match, oldest first. It only ever grows.
using Log = std::vector<LogEntry>;

} // namespace bingo
