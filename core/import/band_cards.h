#pragma once

#include "core/import/band_finder.h"
#include "core/import/band_table.h"
#include "core/import/written_card.h"

namespace bingo::importing {

/// In the order in which a label is looked for.
enum class Side : std::uint8_t { Above, Left, Right, Below, Centre, ChosenColumn };
inline constexpr std::size_t sideCount = 6;

/// The texts on each side of a card, the nearest first.
struct Surroundings {
    static constexpr std::size_t depth = 3;

    std::array<std::array<std::string, depth>, sideCount> texts;
    /// As its band does.
    bool touchesAbove = false;
    bool touchesBelow = false;

    [[nodiscard]] auto& on(Side side) { return texts[static_cast<std::size_t>(side)]; }
    [[nodiscard]] const auto& on(Side side) const { return texts[static_cast<std::size_t>(side)]; }
};

struct FoundCard {
    /// Without its label.
    WrittenCard written;
    Surroundings surroundings;
};

/// The cards of a band. They point into it.
class BandCards {
public:
    BandCards(const Band& band, const Form& form, const Overrides& overrides);

    [[nodiscard]] std::span<FoundCard> cards() { return m_cards; }
    /// How many numbers stand beside each card on some of its rows only, as a label would or a cell too many.
    [[nodiscard]] std::size_t numbersBeside() const { return (m_numbersBeside + m_cards.size() - 1) / m_cards.size(); }
    [[nodiscard]] bool tookLooseLabel() const { return m_table.tookLooseLabel(); }
    /// Its rows are lettered B, I, N, G and O.
    [[nodiscard]] bool isByColumns() const { return m_isByColumns; }

    void condemn(const std::string& defect, std::size_t line);

private:
    using Columns = std::vector<std::size_t>;

    [[nodiscard]] bool holdsCells(std::size_t column) const;
    /// The place of each row, if the column numbers or letters them.
    [[nodiscard]] std::vector<int> ranksIn(std::size_t column) const;
    [[nodiscard]] Columns cellColumns();
    void dropRowNumbers(Columns& columns);
    void orderRowsBy(std::size_t column);
    void readCells(FoundCard& card, std::span<const std::size_t> columns) const;
    void noteBlanks(WrittenCard& ticket, const std::array<const Piece*, cellCount>& pieces) const;
    void readSides(const Columns& columns);
    void putBefore(std::size_t card, const std::string& text);
    [[nodiscard]] std::string textIn(std::size_t column) const;
    void checkShifts(const Columns& columns);

    const Band& m_band;
    Form m_form;
    const Overrides& m_overrides;
    BandTable m_table;
    std::vector<std::size_t> m_rowOrder;
    std::vector<FoundCard> m_cards;
    std::size_t m_numbersBeside = 0;
    bool m_isByColumns = false;
};

} // namespace bingo::importing
