#pragma once

#include "core/model/cell_set.h"
#include "core/model/pattern.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace bingo::ui {

/// Where a cell's tile lies in the largest grid that fits `room`.
[[nodiscard]] QRectF tileRect(const QRectF& room, Cell cell, Grid grid);

/// A shape as a tile for each cell.
void paintShape(QPainter& painter, const QRectF& room, CellSet shape, const QColor& on, const QColor& off,
                Grid grid = {});
/// The shape that stands for a pattern; empty for none.
[[nodiscard]] CellSet emblemOf(const Pattern* pattern);

} // namespace bingo::ui
