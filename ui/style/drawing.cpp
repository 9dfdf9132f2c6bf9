#include "ui/style/drawing.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace bingo::ui {

void fillRounded(QPainter& painter, const QRectF& rect, qreal radius, const QColor& color)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(rect, radius, radius);
}

void strokeRounded(QPainter& painter, const QRectF& rect, qreal radius, const QColor& color, qreal width,
                   Qt::PenStyle style)
{
    painter.setPen(QPen(color, width, style));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(shrunk(rect, width / 2), radius, radius);
}

void drawLine(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& color,
              Qt::Alignment alignment)
{
    painter.setFont(font);
    painter.setPen(color);
    const QString shown = QFontMetricsF(font, painter.device()).elidedText(text, Qt::ElideRight, rect.width());
    painter.drawText(rect,
                     (alignment | Qt::AlignVCenter | Qt::AlignAbsolute).toInt() | Qt::TextSingleLine | Qt::TextDontClip,
                     shown);
}

void drawCentred(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& color)
{
    painter.setFont(font);
    painter.setPen(color);
    const QFontMetricsF metrics = QFontMetricsF(font, painter.device());
    painter.drawText(rect.center() + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2, text);
}

void drawStar(QPainter& painter, const QRectF& rect, const QColor& color)
{
    constexpr int corners = 10;
    QPolygonF star;
    for (int corner = 0; corner < corners; ++corner) {
        const qreal radius = std::min(rect.width(), rect.height()) * (corner % 2 == 0 ? 0.5 : 0.21);
        const qreal angle = 2 * std::numbers::pi * corner / corners;
        star << rect.center() + radius * QPointF(std::sin(angle), -std::cos(angle));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(star);
}

QFont withPixelSize(QFont font, qreal pixels, bool bold)
{
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(bold);
    return font;
}

QFont scaled(QFont font, qreal factor, bool bold)
{
    if (font.pixelSize() > 0)
        return withPixelSize(font, font.pixelSize() * factor, bold);
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setBold(bold);
    return font;
}

QRectF fitted(const QSizeF& shape, const QRectF& room)
{
    QRectF rect({}, shape.scaled(room.size(), Qt::KeepAspectRatio));
    rect.moveCenter(room.center());
    return rect;
}

} // namespace bingo::ui
