#pragma once

#include "core/model/log.h"
#include "core/model/match.h"
#include "core/model/task.h"

namespace bingo {

/// Each game's pattern, prize, calls in order, recalls, claims and winners. The recalls come from the log.
[[nodiscard]] std::string nightReport(const Match& match, const Log& log, const Task& task = {});

/// The same with a row for each game.
[[nodiscard]] std::string nightReportCsv(const Match& match, const Log& log, const Task& task = {});

} // namespace bingo
