#pragma once

#include "core/import/page_row.h"

#include <deque>
#include <span>

namespace bingo::importing {

/// The rows of a band, lined up in columns. Where empty cells leave no trace, as between blanks, the columns are made
/// by counting: a label on one row alone gets a column of its own, and a short middle row gets its centre back.
class BandTable {
public:
    /// The columns that are made for what stands beside each card.
    static constexpr std::size_t sideWidth = 2;

    BandTable(std::span<const PageRow> rows, const Form& form);

    [[nodiscard]] std::size_t rowCount() const { return m_rows.size(); }
    [[nodiscard]] std::size_t width() const { return m_width; }
    /// Null for an empty cell.
    [[nodiscard]] const Piece* at(std::size_t row, std::size_t column) const
    {
        return column < m_rows[row].size() ? m_rows[row][column] : nullptr;
    }

    /// A row that could not be lined up with the others, and how many cells it has.
    struct Misfit {
        std::size_t row;
        std::size_t cells;
        std::size_t expected;
    };
    [[nodiscard]] std::optional<Misfit> misfit() const { return m_misfit; }
    [[nodiscard]] bool tookLooseLabel() const { return m_tookLooseLabel; }
    [[nodiscard]] bool omitsCentres() const { return m_omitsCentres; }
    /// Whether an empty column would have shown.
    [[nodiscard]] bool hasTrueColumns() const { return m_hasTrueColumns; }

private:
    using Row = std::vector<const Piece*>;

    [[nodiscard]] std::size_t usualWidth() const;
    void evenOut();
    /// `stride` is the width of one card. False, with nothing changed, if a row does not fit.
    bool lineUp(std::size_t width, std::size_t stride);
    void restoreCentres(Row& row, std::size_t width);
    /// With columns for what stands beside each card. Nothing if the surplus cannot be told from the cells.
    [[nodiscard]] std::optional<Row> withSides(const Row& row, std::size_t width, std::size_t stride,
                                               bool takesLooseLabels);
    void addSide(Row& row, std::span<const Piece* const> pieces);
    [[nodiscard]] bool standsOut(const Row& row, std::size_t index) const;

    Form m_form;
    std::vector<Row> m_rows;
    std::size_t m_width = 0;
    /// Labels that were written as several pieces.
    std::deque<Piece> m_joined;
    std::optional<Misfit> m_misfit;
    bool m_tookLooseLabel = false;
    bool m_omitsCentres = false;
    bool m_hasTrueColumns = true;
};

} // namespace bingo::importing
