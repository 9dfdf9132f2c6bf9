#pragma once

#include "core/import/record.h"
#include "core/model/grid.h"

#include <algorithm>

namespace bingo::importing {

/// One way of reading a text as cards that are laid out on a page.
struct Form {
    Grid grid = {};
    bool hasItems = false;
    /// All of a card's cells stand in one line.
    bool isOneRow = false;
    /// Where a row has a cell too many and nothing tells it from the others, the label is the last and not the first.
    bool looseLabelIsLast = false;
    char separator = ',';

    [[nodiscard]] std::size_t rows() const { return isOneRow ? 1 : grid.rows; }
    [[nodiscard]] std::size_t cellsInRow() const { return isOneRow ? grid.cells().size() : grid.cellsInRow; }
};

/// A cell that is not empty.
struct Piece {
    std::string text;
    /// As a Field's.
    int value = Field::word;
    int column = 0;

    [[nodiscard]] Field field() const
    {
        Field result;
        result.text = text;
        result.value = value;
        return result;
    }
};

struct PageRow {
    std::size_t line = 0;
    std::vector<Piece> pieces = {};
    bool followsEmptyLine = false;
    bool followsRule = false;
    /// Among the lines between cards: it has the cells of a card's row, but stands alone.
    bool isLoneRow = false;
    /// As in a Record.
    std::optional<std::size_t> suspectFrom = std::nullopt;

    /// Its pieces, parted by spaces.
    [[nodiscard]] std::string text() const
    {
        std::string joined;
        for (const Piece& piece : pieces)
            joined.append(joined.empty() ? "" : " ").append(piece.text);
        return joined;
    }
};

} // namespace bingo::importing
