#pragma once

#include "core/import/lists/list_layout.h"
#include "core/io/diagnostics.h"
#include "core/model/match.h"

namespace bingo {

/// Reads sales that were made before the night: a line for each, with a name and, if wanted, a count or a range of
/// books, what was paid and how. Under headings, the columns may come in any order and others are passed over.
/// A line gets what it lacks: one book, the next that are unsold, their price, and the way and time of `usual`.
/// Throws an InputError.
[[nodiscard]] std::vector<Sale> readAdvanceSales(std::string_view text, const Match& match, const Sale& usual,
                                                 Diagnostics& diagnostics);

/// What the columns of such a list can be, in the order of their roles.
[[nodiscard]] std::vector<std::string> salesRoleNames();
/// By the table's headings, or else by what most cells of each column look like. Throws an Error.
[[nodiscard]] importing::ListLayout proposeSalesList(const importing::Table& table, const importing::Instructions& told,
                                                     const Currency& currency);
/// The lines and columns that are taken, under headings that leave no doubt. Counts and sums are a workbook's values.
[[nodiscard]] std::string tidiedSalesList(const importing::Table& table, const importing::ListLayout& layout);

} // namespace bingo
