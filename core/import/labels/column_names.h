#pragma once

#include "core/model/cell_set.h"

#include <optional>
#include <string_view>

namespace bingo::importing {

/// What the headings of a table, and the keys of JSON, say of what stands under them.

/// A row and a column, from 0.
struct Position {
    int row = 0;
    int column = 0;
    auto operator<=>(const Position&) const = default;
};

/// Of "r2c4", "col4_row2" or "G2".
[[nodiscard]] std::optional<Position> positionNamed(std::string_view name);
/// The number of "n7", "Row 7" or "7". The letters of BINGO count from 0.
[[nodiscard]] std::optional<int> rankNamed(std::string_view name);
[[nodiscard]] bool isHallLetter(std::string_view name);

/// How surely it names a card's label: 0 not at all, 1 a name, 2 an id, which may be only a database's, and 3 a card's
/// own number.
[[nodiscard]] int labelNameRank(std::string_view name);
[[nodiscard]] bool namesSeries(std::string_view name);

} // namespace bingo::importing
