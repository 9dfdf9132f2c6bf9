#pragma once

#include "core/model/card_format.h"

#include <QRectF>

class QPainter;

namespace bingo::ui {

/// How the numbers of a game lie on a board: in five lettered rows of 15, or in rows of 5, 10 or 20.
/// Items get cells that are about twice as wide as high.
class BoardGeometry {
public:
    explicit BoardGeometry(const Cage& cage);
    [[nodiscard]] static BoardGeometry ofItems(int count);

    [[nodiscard]] int columns() const { return m_columns; }
    [[nodiscard]] int rows() const { return m_rows; }

    /// Where a number, or a row's letter, lies when the board fills `room`. Neighbours touch.
    [[nodiscard]] QRectF numberRect(const QRectF& room, int number) const;
    [[nodiscard]] QRectF letterRect(const QRectF& room, int row) const;
    /// In the place of the letters, if the balls have colours.
    void paintRowColours(QPainter& painter, const QRectF& room) const;

private:
    BoardGeometry(const Cage& cage, int columns);
    [[nodiscard]] QSizeF pitch(const QRectF& room) const;

    int m_columns;
    int m_rows;
    /// In columns.
    qreal m_letterWidth;
    int m_colouredRows;
};

} // namespace bingo::ui
