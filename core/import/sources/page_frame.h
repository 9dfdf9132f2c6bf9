#pragma once

#include "core/model/grid.h"
#include "core/office/pdf.h"

#include <optional>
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
    /// For each row, how many of its cells hold texts that stand apart.
    std::vector<int> m_crowded;
};

/// Those whose middles are in the box. `words` are as above.
[[nodiscard]] std::vector<office::PlacedText> wordsIn(std::span<const office::PlacedText> words,
                                                      const office::Box& box);
[[nodiscard]] std::vector<office::PlacedText> sortedDownwards(std::vector<office::PlacedText> words);

struct BoxedCard {
    office::Box box;
    Grid grid;
};

/// The card in a box that was drawn by hand, without a heading or label that it has caught. Nothing if it holds none.
[[nodiscard]] std::optional<BoxedCard> cardInBox(std::span<const office::PlacedText> words, const office::Box& box,
                                                 std::optional<Grid> told);

} // namespace bingo::importing
