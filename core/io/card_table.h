#pragma once

#include "core/model/lineup.h"

namespace bingo {

/// "card,r1c1,r1c2,…,r5c5", without a line end.
[[nodiscard]] std::string cardTableHeader();

/// The cards as CSV: the label, then the cells row by row. A ticket's blanks are empty, and the heading of word cards
/// starts with "words".
[[nodiscard]] std::string writeCardTable(const Lineup& lineup);

} // namespace bingo
