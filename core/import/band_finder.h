#pragma once

#include "core/import/headings.h"
#include "core/import/page_rows.h"

namespace bingo::importing {

/// The rows of one card, or of several side by side, with the lines around them.
struct Band {
    /// Too few, if some are missing.
    std::vector<PageRow> rows;
    /// If so, as in a Record.
    std::optional<std::size_t> suspectFrom;
    /// All the lines up to the bands before and after, in the file's order.
    std::vector<PageRow> above;
    std::vector<PageRow> below;
    Headings headings;
    bool isFirst = true;
    bool isLast = false;

    /// Whether there is a line there, with no empty one between. A rule may underline a title, but one
    /// below a card ends it.
    [[nodiscard]] bool touchesAbove() const { return !above.empty() && !rows.front().followsEmptyLine; }
    [[nodiscard]] bool touchesBelow() const
    {
        return !below.empty() && !below.front().followsEmptyLine && !below.front().followsRule;
    }
};

/// Parts a text into bands, holding one at a time.
class BandFinder {
public:
    BandFinder(std::string_view text, const Form& form);

    /// Null at the end, and valid until the next. Throws an InputError.
    [[nodiscard]] const Band* next();
    [[nodiscard]] std::size_t bytesRead() const { return m_rows.bytesRead(); }

private:
    [[nodiscard]] std::vector<PageRow> takeLinesBetween();
    /// How many of the rows ahead belong together, up to those of a card.
    [[nodiscard]] std::size_t rowsTogether();
    [[nodiscard]] bool followsBreak(const PageRow& row);
    [[nodiscard]] bool completesCard(std::size_t rowsSoFar);
    [[nodiscard]] bool startsOtherId(const PageRow& row);

    std::string_view m_text;
    Form m_form;
    PageRows m_rows;
    std::optional<bool> m_emptyLinesPartCards;
    Headings m_headings;
    Band m_band;
    bool m_hasStarted = false;
    /// The line since which cards have been counted off with nothing between them.
    std::optional<std::size_t> m_runStart;
};

} // namespace bingo::importing
