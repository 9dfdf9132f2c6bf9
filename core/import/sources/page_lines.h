#pragma once

#include "core/office/pdf.h"

#include <vector>

namespace bingo::importing {

/// Texts that stand side by side on a page, from left to right.
using PageLine = std::vector<office::PlacedText>;

/// Those whose middles are no further apart than that share of their height, from the top down.
[[nodiscard]] std::vector<PageLine> linesOf(std::vector<office::PlacedText> texts, double tolerance);

/// Adds the next word or line to a text.
void absorb(office::PlacedText& text, const office::PlacedText& next);

/// All the words as one text, in the order in which they are read.
[[nodiscard]] office::PlacedText joined(std::vector<office::PlacedText> words);

/// A ball, or a word for a free cell.
[[nodiscard]] bool isNumberCell(const office::PlacedText& text);

} // namespace bingo::importing
