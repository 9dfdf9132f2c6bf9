#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QStaticText>

class QPainter;

/// A call repaints hundreds of numbers and tiles, and working each one out anew would take most of a frame.
namespace bingo::ui::paintCache {

/// Paper, and a scaled picture of it, need the outlines themselves.
[[nodiscard]] bool suits(const QPainter& painter);

struct ShapedText {
    QStaticText text;
    /// From its corner to the middle of its capitals.
    QPointF centre;
};
/// For the GUI thread only, and good until the next call.
[[nodiscard]] const ShapedText& shapedText(const QString& text, const QFont& font);

struct RoundedRect {
    QRectF rect;
    qreal radius = 0;
    QColor color;
    /// Of a line along the inside of its edge. With none it is filled.
    qreal lineWidth = 0;
    Qt::PenStyle lineStyle = Qt::NoPen;
};
/// On any painter. On one that suits, it is true to a quarter of a pixel.
void paint(QPainter& painter, const RoundedRect& shape);

} // namespace bingo::ui::paintCache
