#pragma once

#include "core/model/card_format.h"

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace bingo::ui {

/// Its picture, its text, or the one above the other. `font` is the largest that the text may have.
void paintItem(QPainter& painter, const QRectF& room, const Item& item, const QFont& font, const QColor& color);

/// Over the cell of a called picture, which would hide a tint.
void paintCalledFrame(QPainter& painter, const QRectF& cell, const QColor& color, const QColor& tick);

} // namespace bingo::ui
