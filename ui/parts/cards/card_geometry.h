#pragma once

#include "ui/parts/cards/card_picture.h"

#include <QRectF>

namespace bingo::ui {

enum class Finish : std::uint8_t {
    Screen,
    /// With no frame or subtitle, for a card that lies on a panel with others.
    Inset,
    /// Small, with one line for its name and score. Where the numbers would not be legible, it has only its marks.
    Compact,
    /// Only the letters and the cells.
    Bare,

};

/// Where the parts of a card lie when it is fitted into a rectangle. Painting and clicking share it.
class CardGeometry {
public:
    /// The size at which one unit is one pixel.
    [[nodiscard]] static QSizeF naturalSize(const CardPicture& picture, Finish finish = Finish::Screen);

    CardGeometry(const QRectF& room, const CardPicture& picture, Finish finish = Finish::Screen);

    [[nodiscard]] qreal unit() const { return m_unit; }
    [[nodiscard]] QRectF outline() const { return m_outline; }
    [[nodiscard]] QRectF cell(Cell cell) const { return box(rowOf(cell), m_columns[cell]); }
    /// Of the printed grid, in which a ticket has blanks.
    [[nodiscard]] QRectF box(int row, int column) const;
    /// In units.
    [[nodiscard]] qreal gridWidth() const { return m_pitch * m_grid.columns; }
    /// Of a cell, as a share of that of a 5×5 card of numbers.
    [[nodiscard]] qreal cellScale() const { return m_cellScale; }
    /// The strip above the cells that a title of one or two lines has.
    [[nodiscard]] QRectF header() const;
    /// Above the first row, for the letters or colours of the columns.
    [[nodiscard]] QRectF band(int column) const;
    [[nodiscard]] QRectF sameAsMark(const CardPicture& picture) const;
    [[nodiscard]] std::optional<Cell> cellUnder(const QPointF& position) const;

    /// A rectangle given in units from the card's corner.
    [[nodiscard]] QRectF part(qreal left, qreal top, qreal width, qreal height) const;

private:
    QRectF m_outline;
    Finish m_finish;
    qreal m_unit;
    QPointF m_gridCorner;
    Grid m_grid;
    qreal m_cellScale;
    qreal m_pitch;
    std::array<std::uint8_t, cellCount> m_columns;
};

} // namespace bingo::ui
