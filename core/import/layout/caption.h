#pragma once

#include "core/import/sources/rows.h"
#include "core/import/sources/table.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace bingo::importing {

/// A cell that is not empty.
struct Piece {
    std::string text;
    /// As a Field's.
    int value = Field::word;
    int column = 0;
};

/// A line between cards.
struct Caption {
    Caption() = default;
    explicit Caption(const Row& row);

    std::size_t line = 0;
    std::vector<Piece> pieces;
    bool followsEmptyLine = false;
    bool followsRule = false;
    /// It has the cells of a card's row, but stands alone.
    bool isLoneRow = false;
    /// As a WrittenCard's.
    std::optional<std::size_t> suspectFrom;

    /// Its pieces, parted by spaces.
    [[nodiscard]] std::string text() const;

    /// What it has for each of some cards that stand side by side: by their columns if it `hasColumns`, and else by
    /// counting. Nothing if it cannot be shared out.
    [[nodiscard]] std::vector<std::string> sharesOf(std::span<const CellRange> cards, bool hasColumns,
                                                    bool touchesCards) const;
};

} // namespace bingo::importing
