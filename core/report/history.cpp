#include "core/report/history.h"

namespace bingo::report {

Log correctionsAndClaims(const Log& log)
{
    // The kinds of the steps that an undo, and a redo, would reach.
    std::vector<LogKind> done;
    std::vector<LogKind> undone;
    Log told;
    for (const LogEntry& entry : log) {
        LogKind kind = entry.kind;
        const bool isFlip = kind == LogKind::Undo || kind == LogKind::Redo;
        if (auto& from = kind == LogKind::Undo ? done : undone; isFlip && !from.empty()) {
            (kind == LogKind::Undo ? undone : done).push_back(from.back());
            kind = from.back();
            from.pop_back();
        } else if (!isFlip) {
            done.push_back(kind);
            undone.clear();
        }
        if (kind == LogKind::Recall || kind == LogKind::Decision || (isFlip && kind == LogKind::Call))
            told.push_back(entry);
    }
    return told;
}

std::optional<Period> periodOfPlay(const Log& log, std::optional<PrizeId> game)
{
    std::optional<Period> period;
    for (const LogEntry& entry : log) {
        if ((entry.kind == LogKind::Call || entry.kind == LogKind::Decision) && entry.game == game.value_or(entry.game))
            period = {period ? period->start : entry.time, entry.time};
    }
    return period;
}

} // namespace bingo::report
