#pragma once

#include "core/model/accounts.h"

namespace bingo::rows {

/// The award that a prize's text counted as in versions 1 and 2. They cut a third to 33.33%, which stands for a prize
/// that has been won.
[[nodiscard]] Award awardInOldText(const std::string& text, const Tariff& tariff, bool isStillToBeWon);

} // namespace bingo::rows
