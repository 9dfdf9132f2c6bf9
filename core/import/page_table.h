#pragma once

#include "core/office/pdf.h"

namespace bingo::importing {

/// Joins a page's words into cells, and lines those up in rows and columns. An empty row stands for a wide gap.
[[nodiscard]] std::vector<std::vector<std::string>> tableOf(std::vector<office::PlacedText> words);

} // namespace bingo::importing
