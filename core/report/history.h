#pragma once

#include "core/model/log.h"

#include <optional>

namespace bingo::report {

/// The steps that corrected a call or decided a claim, and every undo or redo of a call, a correction or a decision.
[[nodiscard]] Log correctionsAndClaims(const Log& log);

struct Period {
    LogTime start;
    LogTime end;
};

/// From the first call to the last call or claim, of one game or of all. Nothing if the log has none.
[[nodiscard]] std::optional<Period> periodOfPlay(const Log& log, std::optional<PrizeId> game = std::nullopt);

} // namespace bingo::report
