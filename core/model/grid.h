#pragma once

#include "core/model/cell_set.h"

#include <array>
#include <string>

namespace bingo {

/// The cells that a kind of card has. They are the top left ones of a Card's 25, and the others hold no number.
struct Grid {
    std::uint8_t rows = cardSide;
    std::uint8_t cellsInRow = cardSide;
    /// As it is printed. Where there are more columns than cells, the rest of a row is blank.
    std::uint8_t columns = cardSide;

    [[nodiscard]] static constexpr Grid square(int side)
    {
        const auto length = static_cast<std::uint8_t>(side);
        return {length, length, length};
    }
    [[nodiscard]] static constexpr Grid ticket() { return {3, cardSide, 9}; }

    [[nodiscard]] constexpr bool hasBlanks() const { return columns > cellsInRow; }
    [[nodiscard]] constexpr CellSet cells() const { return CellSet::block(0, 0, rows, cellsInRow); }
    [[nodiscard]] constexpr CellSet unused() const { return CellSet::all() - cells(); }
    /// The cell that may be free; empty if there is none.
    [[nodiscard]] constexpr CellSet centre() const
    {
        return rows % 2 == 1 && !hasBlanks() ? CellSet::of(cellAt(rows / 2, rows / 2)) : CellSet();
    }
    /// "3×9".
    [[nodiscard]] std::string name() const { return std::to_string(rows) + "×" + std::to_string(columns); }

    constexpr auto operator<=>(const Grid&) const = default;
};

inline constexpr std::array allGrids{Grid(), Grid::square(4), Grid::square(3), Grid::ticket()};

} // namespace bingo
