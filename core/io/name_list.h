#pragma once

#include "core/model/label.h"

#include <string_view>
#include <vector>

namespace bingo {

/// The names in a list as people keep one: a name a line, or a single line with commas. Numbering, bullets and a
/// heading such as "Name" are dropped, and a spreadsheet's columns are joined. Throws an InputError.
[[nodiscard]] std::vector<Label> readNames(std::string_view text);

/// Whether the text is such a list. Everything else that Bingo Desk reads has numbers or grids in its lines.
[[nodiscard]] bool looksLikeNames(std::string_view text);

} // namespace bingo
