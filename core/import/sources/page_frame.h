#pragma once

#include "core/model/grid.h"
#include "core/office/pdf.h"

#include <span>
#include <vector>

namespace bingo::importing {

/// A box on a page, cut into a card's cells where its words leave room.
class PageFrame {
public:
    /// `words` are sorted by the height of their middles.
    PageFrame(std::span<const office::PlacedText> words, const office::Box& place, Grid grid);

    office::Box box;
    /// Row by row, with a ticket's blanks.
    std::vector<office::PlacedText> cells;

    /// How many cells are not as a card of numbers, or of words, has them.
    [[nodiscard]] int faults(bool holdsNumbers) const;
    [[nodiscard]] bool holdsNumbers() const;

private:
    Grid m_grid;
    /// How many of its cuts run through a word.
    int m_crossings = 0;
};

/// Those whose middles are in the box. `words` are as above.
[[nodiscard]] std::vector<office::PlacedText> wordsIn(std::span<const office::PlacedText> words,
                                                      const office::Box& box);
[[nodiscard]] std::vector<office::PlacedText> sortedDownwards(std::vector<office::PlacedText> words);

/// The kind of card that the box holds, or comes nearest to.
[[nodiscard]] Grid gridIn(const office::Page& page, const office::Box& box);

} // namespace bingo::importing
