#pragma once

#include "core/import/collector.h"

/// Readers for sources that give each card as one record. They throw an InputError.
namespace bingo::importing {

/// 5×5 cards of numbers, one a line or in JSON, whose columns are inferred.
[[nodiscard]] ImportedCards readRecords(std::string_view text, Shape shape, char separator, const Request& request,
                                        const Task& task);

/// Cards of another kind in JSON. With `isCut`, the text is only the start of the file.
[[nodiscard]] ImportedCards readJsonOf(Grid grid, bool hasItems, std::string_view text, bool isCut,
                                       const Request& request, const Task& task);

[[noreturn]] void refuseForLackOfCards();

} // namespace bingo::importing
