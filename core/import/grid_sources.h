#pragma once

#include "core/model/grid.h"

#include <optional>
#include <string>
#include <vector>

namespace bingo::importing {

/// What should be one card of a known grid, as it is written.
struct WrittenCard {
    std::size_t line = 0;
    /// Empty if it has none.
    std::string label = {};
    /// A ticket's rows may or may not have their blanks.
    std::vector<std::vector<std::string>> rows = {};
    /// Set where the source can see that this is no whole card.
    std::string defect = {};
};

struct WrittenCards {
    Grid grid;
    std::vector<WrittenCard> cards = {};
    /// The heading says that the cells are items, even if they are all numbers.
    bool saysWords = false;
};

/// Each of these gives nothing unless the text has that layout.

/// A heading that names the cells, as the card table's does. It passes over a 5×5 table of numbers, unless `hasWords`.
[[nodiscard]] std::optional<WrittenCards> readHeadedTable(std::string_view text, bool hasWords);
/// With no heading: a card in each line, or in each block of lines.
[[nodiscard]] std::optional<WrittenCards> readBareGrids(std::string_view text);
[[nodiscard]] std::optional<WrittenCards> readJsonGrids(std::string_view text);

} // namespace bingo::importing
