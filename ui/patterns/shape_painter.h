#pragma once

#include "core/model/cell_set.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace bingo::ui {

/// Where a cell's tile lies in the largest square that fits `room`.
[[nodiscard]] QRectF tileRect(const QRectF& room, Cell cell);

/// A shape as 25 tiles.
void paintShape(QPainter& painter, const QRectF& room, CellSet shape, const QColor& on, const QColor& off);

} // namespace bingo::ui
