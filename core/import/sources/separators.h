#pragma once

#include "core/import/sources/rows.h"

#include <vector>

namespace bingo::importing {

/// Whole lines, and enough of them for some dozens of cards.
[[nodiscard]] std::string_view startOf(std::string_view text);

/// Those that bring out numbers, the one that brings out most first. Never empty.
[[nodiscard]] std::vector<char> separatorsOfNumbers(std::string_view text);

/// The tab, semicolon, comma or bar that most of the first lines have; `blanks` if they have none.
[[nodiscard]] char separatorOfWords(std::string_view text);

/// Whether the text starts as Bingo Desk's own card table does, whose cells are all as they are written.
[[nodiscard]] bool isCardTable(std::string_view text);

} // namespace bingo::importing
