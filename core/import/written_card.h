#pragma once

#include "core/import/card_import.h"

#include <algorithm>
#include <span>

namespace bingo::importing {

/// What should be one card, as a source has found it. Its texts are valid only while it is being handed on.
struct WrittenCard {
    std::size_t line = 0;
    Extent extent = {};
    /// Empty if it has none.
    std::string_view label = {};
    std::array<Field, cellCount> cells = {};
    /// 0 for a row that is on the card's first line.
    std::array<std::size_t, cardSide> rowLines = {};
    /// Set where the source can see that this is no whole card.
    std::string defect = {};
    /// As in a Record.
    std::optional<std::size_t> suspectFrom = std::nullopt;
    /// The middle row is a cell short, which is taken for the centre.
    bool omitsCentre = false;
    /// How many of a ticket's 10, 20 and so on stand at the end of a column, less those at the start of one.
    int tensAtColumnEnds = 0;

    /// For a ticket whose blanks are written. The column counts from 0.
    void noteColumn(int number, int column);
    /// A ticket's row may or may not have its blanks. A row of another length is a defect.
    void setRow(Grid grid, int row, std::span<const Field> fields);
};

/// An empty cell, 0 or a dash.
[[nodiscard]] bool isTicketBlank(const Field& field);

/// Whether a sample of cells has more words than numbers.
class TextVote {
public:
    void add(const Field& field);
    [[nodiscard]] bool isMostlyText() const { return m_balance > 0; }

private:
    std::ptrdiff_t m_balance = 0;
};

} // namespace bingo::importing
