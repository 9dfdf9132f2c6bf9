#include "ui/toolkit/style/shape_painter.h"

#include "ui/toolkit/style/drawing.h"

#include <QPainter>

namespace bingo::ui {

QRectF tileRect(const QRectF& room, Cell cell, Grid grid)
{
    const QRectF square = fitted(QSizeF(grid.cellsInRow, grid.rows), room);
    const qreal pitch = square.width() / grid.cellsInRow;
    return shrunk({square.left() + columnOf(cell) * pitch, square.top() + rowOf(cell) * pitch, pitch, pitch},
                  std::max(0.5, pitch * 0.05));
}

CellSet emblemOf(const Pattern* pattern)
{
    if (pattern == nullptr)
        return {};
    const CellSet way = pattern->ways().front();
    if (pattern->quota() == 0)
        return way;
    // Scattered, or early five would look like the top line.
    CellSet scattered;
    for (int passed = 0; const Cell cell : way) {
        if (passed++ * pattern->quota() % way.size() < pattern->quota())
            scattered |= CellSet::of(cell);
    }
    return scattered;
}

void paintShape(QPainter& painter, const QRectF& room, CellSet shape, const QColor& on, const QColor& off, Grid grid)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Cell cell : grid.cells()) {
        const QRectF tile = tileRect(room, cell, grid);
        fillRounded(painter, tile, tile.width() * 0.14, shape.contains(cell) ? on : off);
    }
}

} // namespace bingo::ui
