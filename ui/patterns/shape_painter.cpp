#include "ui/patterns/shape_painter.h"

#include "ui/style/drawing.h"

#include <QPainter>

namespace bingo::ui {

QRectF tileRect(const QRectF& room, Cell cell)
{
    const QRectF square = fitted({1, 1}, room);
    const qreal pitch = square.width() / cardSide;
    return shrunk({square.left() + columnOf(cell) * pitch, square.top() + rowOf(cell) * pitch, pitch, pitch},
                  std::max(0.5, pitch * 0.05));
}

void paintShape(QPainter& painter, const QRectF& room, CellSet shape, const QColor& on, const QColor& off)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Cell cell : CellSet::all()) {
        const QRectF tile = tileRect(room, cell);
        fillRounded(painter, tile, tile.width() * 0.14, shape.contains(cell) ? on : off);
    }
}

} // namespace bingo::ui
