#pragma once

#include "core/import/collector.h"

namespace bingo::importing {

/// A table whose heading names the cells, as the card table's does. Nothing for any other text, or for 5×5 cards of
/// numbers, which readRecords() reads faster.
[[nodiscard]] std::optional<ImportedCards> readHeadedTable(std::string_view text, const Request& request,
                                                           const Task& task);

} // namespace bingo::importing
