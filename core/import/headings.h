#pragma once

#include "core/import/page_row.h"

namespace bingo::importing {

/// What the headings above blocks have said so far.
struct Headings {
    std::optional<Orientation> orientation;
    /// For each of B, I, N, G and O, the card's column that it stands above.
    std::array<int, cardSide> columnOfLetter{0, 1, 2, 3, 4};

    /// Takes letters such as B I N G O out of the row.
    void takeLetters(PageRow& row, bool cellsMayBeLetters);

    /// Takes out of a line between cards all else that is no label: names of columns, rules, zeros, page numbers and
    /// blanks to be filled in by hand.
    void takeDecoration(PageRow& row, std::size_t cellsInRow);
};

/// Whether it is only a line of a drawn table.
[[nodiscard]] bool isRule(const PageRow& row);

} // namespace bingo::importing
