#pragma once

#include "core/import/layout/caption.h"
#include "core/import/layout/headings.h"
#include "core/import/layout/layout.h"

#include <deque>
#include <optional>
#include <vector>

namespace bingo::importing {

/// The rows of one card, or of several side by side, with the lines around them.
struct Band {
    /// Too few, if some are missing.
    std::vector<Row> rows;
    /// If so, as a WrittenCard's.
    std::optional<std::size_t> suspectFrom;
    /// All the lines up to the bands before and after, in the file's order.
    std::vector<Caption> above;
    std::vector<Caption> below;
    Headings headings;
    bool isFirst = true;
    bool isLast = false;

    /// Whether there is a line there, with no empty one between. A rule may underline a title, but one below a card
    /// ends it.
    [[nodiscard]] bool touchesAbove() const { return !above.empty() && !rows.front().followsEmptyLine; }
    [[nodiscard]] bool touchesBelow() const
    {
        return !below.empty() && !below.front().followsEmptyLine && !below.front().followsRule;
    }
};

/// Parts a text into bands, holding one at a time. The layout needs its stencils only if it is drawn.
class Bands {
public:
    Bands(std::string_view text, const Layout& layout);

    /// Null at the end, and valid until the next. Throws an InputError.
    [[nodiscard]] const Band* next();

    [[nodiscard]] std::size_t bytesRead() const { return m_rows.bytesRead(); }

private:
    /// Null past the end.
    [[nodiscard]] Row* peek(std::size_t ahead = 0);
    [[nodiscard]] bool readRow(Row& row);
    [[nodiscard]] bool takeHeading(const Row& row);
    [[nodiscard]] Row take();

    void takeLinesBetween(std::vector<Caption>& lines);
    [[nodiscard]] Caption captionOf(const Row& row, bool isLoneRow);
    /// How many of the rows ahead belong together, up to those of a card.
    [[nodiscard]] std::size_t rowsTogether();
    [[nodiscard]] bool followsBreak(const Row& row) const
    {
        return row.followsEmptyLine && m_layout.emptyLinesPartCards;
    }
    [[nodiscard]] bool completesCard(std::size_t rowsSoFar);
    [[nodiscard]] bool startsOtherId(const Row& row);

    const Layout& m_layout;
    Rows m_rows;
    std::deque<Row> m_ahead;
    std::vector<Row> m_spare;
    /// After a heading that comes again in another order, the cell that belongs in each column.
    std::vector<int> m_order;
    Headings m_headings;
    Band m_band;
    bool m_hasStarted = false;
    /// The line since which cards have been counted off with nothing between them.
    std::optional<std::size_t> m_runStart;
};

/// Whether a row could be that line of a card. A damaged one still counts, so that it is reported.
[[nodiscard]] bool isCardRow(const Row& row, const Layout& layout, std::size_t line = 0);

/// For Layout::emptyLinesPartCards.
[[nodiscard]] bool emptyLinesPartCards(std::string_view text, const Layout& layout);

} // namespace bingo::importing
