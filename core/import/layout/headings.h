#pragma once

#include "core/import/layout/caption.h"
#include "core/import/layout/instructions.h"

#include <array>
#include <optional>

namespace bingo::importing {

/// What the headings above blocks have said so far.
struct Headings {
    std::optional<Orientation> orientation;
    /// For each of B, I, N, G and O, the card's column that it stands above.
    std::array<int, cardSide> columnOfLetter{0, 1, 2, 3, 4};

    /// Takes letters such as B I N G O out of the row.
    void takeLetters(Caption& row, bool cellsMayBeLetters);

    /// Takes out of a line between cards all else that is no label: names of columns, rules, zeros, page numbers and
    /// blanks to be filled in by hand.
    void takeDecoration(Caption& row, std::size_t cellsInRow);
};

/// Whether it is only a line of a drawn table.
[[nodiscard]] bool isRule(const Row& row);

} // namespace bingo::importing
