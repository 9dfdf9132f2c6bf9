#pragma once

#include "core/import/labels/label_around.h"
#include "core/import/layout/bands.h"
#include "core/import/layout/written_card.h"

namespace bingo::importing {

/// A layout's stencils laid on a band.
class BandCards {
public:
    BandCards(const Band& band, const Layout& layout);

    /// The last band of a page may have fewer than the layout has stencils. Never 0.
    [[nodiscard]] std::size_t size() const { return m_size; }
    /// Whether there is a card at all: others may stand on both sides of an empty place.
    [[nodiscard]] bool has(std::size_t card) const;
    [[nodiscard]] bool isWhole() const { return m_band.rows.size() == m_layout.lines(); }

    [[nodiscard]] WrittenCard card(std::size_t card) const;
    [[nodiscard]] CellRange rangeOf(std::size_t card) const;

    [[nodiscard]] std::string textAt(std::size_t card, const LabelSpot& spot) const;
    [[nodiscard]] Surroundings surroundingsOf(std::size_t card) const;
    /// What each line has on the left or right. Empty cells where another card is in the way.
    [[nodiscard]] std::vector<Field> cellsBeside(std::size_t card, const LabelSpot& spot) const;
    [[nodiscard]] Margin marginOf(std::size_t line) const;

private:
    /// The first and last position of a card's cells in a line.
    [[nodiscard]] std::pair<int, int> endsOf(std::size_t card, std::size_t line) const;
    [[nodiscard]] int positionBeside(std::size_t card, std::size_t line, const LabelSpot& spot) const;
    [[nodiscard]] std::string captionAt(std::size_t card, const LabelSpot& spot) const;
    void readTicket(std::size_t card, WrittenCard& written) const;
    void checkMargins(WrittenCard& written) const;
    void checkIds(std::size_t card, WrittenCard& written) const;

    const Band& m_band;
    const Layout& m_layout;
    std::size_t m_size = 1;
    /// The line that holds each row of a card.
    std::array<std::size_t, cardSide> m_lineOfRow{0, 1, 2, 3, 4};
};

/// The place of each cell among the others, if they count, as row numbers and the letters of BINGO do. Else nothing.
[[nodiscard]] std::vector<int> ranksOf(std::span<const Field> cells);

} // namespace bingo::importing
