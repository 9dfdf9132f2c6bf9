#pragma once

#include "core/import/sources/table.h"
#include "core/model/task.h"

#include <span>

namespace bingo::importing {

/// How much room the words and lines of one cell may have between them. Only the cards that come out show which is
/// right, since a spreadsheet prints its cells as close as a typewriter its words.
enum class Spacing : std::uint8_t { Tight, Loose };

/// Joins each page's words into cells, and lines those up in rows and columns. An empty line stands for a wide gap.
[[nodiscard]] Table tableOfPages(std::span<const office::Page> pages, Spacing spacing, const Task& task);

} // namespace bingo::importing
