#pragma once

#include "ui/parts/cards/card_picture.h"
#include "ui/toolkit/style/colors.h"

#include <QRectF>

class QPainter;

namespace bingo::ui {

enum class Finish : std::uint8_t {
    Screen,
    /// With no frame, for a card that lies on a panel with others.
    Inset,
    /// Only the letters and the cells.
    Bare,
    /// Black rules and large numbers, for a player to mark by hand.
    Paper,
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
    [[nodiscard]] QRectF sameAsMark(const CardPicture& picture) const;
    [[nodiscard]] std::optional<Cell> cellUnder(const QPointF& position) const;

    /// A rectangle given in units from the card's corner.
    [[nodiscard]] QRectF part(qreal left, qreal top, qreal width, qreal height) const;

private:
    QRectF m_outline;
    qreal m_unit;
    QPointF m_gridCorner;
    Grid m_grid;
    qreal m_pitch;
    std::array<std::uint8_t, cellCount> m_columns;
};

/// The one card painter, in the painter's font.
void paintCard(QPainter& painter, const QRectF& room, const CardPicture& picture, const Colors& colors,
               Finish finish = Finish::Screen);

/// The marks that a card can carry. Each differs from the others in shape, so none rests on colour.
enum class Mark : std::uint8_t { Called, Latest, Line, Square, AimedAt, Lit, Ringed };

/// Draws a mark over one cell. The legend uses it too.
void paintMark(QPainter& painter, Mark mark, const QRectF& rect, const Colors& colors);

} // namespace bingo::ui
