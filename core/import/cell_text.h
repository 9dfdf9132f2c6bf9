#pragma once

#include "core/import/record.h"

#include <span>

/// Cells that hold more than their number.
namespace bingo::importing {

/// Of "G52" or "g-52". The letter must be the number's own, so that "I7" for 17 stays a slip.
[[nodiscard]] std::optional<int> letteredNumber(std::string_view text);

/// Of "17 - Corner Shop", where no other number stands in the cell.
[[nodiscard]] std::optional<int> sponsoredNumber(std::string_view text);

/// Gives such cells their numbers where three or more stand together, since one alone may be a label or an address.
/// Returns how many there were.
int findDecoratedNumbers(std::span<Field> row);

/// A field that keeps its text as it is, even if that is a number.
[[nodiscard]] Field itemField(std::string_view text);

} // namespace bingo::importing
