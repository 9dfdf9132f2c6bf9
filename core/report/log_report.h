#pragma once

#include "core/model/log.h"

namespace bingo {

/// "2026-03-14 19:05:42", in the computer's time zone.
[[nodiscard]] std::string localTimeText(LogTime time);

/// The columns are time, game, kind, step and recalled. The time carries its offset from UTC.
[[nodiscard]] std::string logCsv(const Log& log);

} // namespace bingo
