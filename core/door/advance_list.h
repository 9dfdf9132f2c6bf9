#pragma once

#include "core/io/diagnostics.h"
#include "core/model/match.h"

namespace bingo {

/// Reads sales that were made before the night: a line for each, with a name and, if wanted, a count or a range of
/// books, what was paid and how. Under headings, the columns may come in any order and others are passed over.
/// A line gets what it lacks: one book, the next that are unsold, their price, and the way and time of `usual`.
/// Throws an InputError.
[[nodiscard]] std::vector<Sale> readAdvanceSales(std::string_view text, const Match& match, const Sale& usual,
                                                 Diagnostics& diagnostics);

} // namespace bingo
