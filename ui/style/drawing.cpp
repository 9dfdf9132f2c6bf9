#include "ui/style/drawing.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPointer>
#include <QStaticText>

#include <cmath>
#include <numbers>

namespace bingo::ui {

namespace {

struct ShapedText {
    QStaticText text;
    QPointF centre;
};

/// A call repaints hundreds of numbers, and shaping each one anew would take much of a frame. For the GUI thread only.
const ShapedText& shapedText(const QString& text, const QFont& font)
{
    constexpr int mostKept = 4000;
    // It belongs to the application, since fonts must go before that does.
    struct Cache : QObject {
        using QObject::QObject;
        QHash<std::pair<QString, QFont>, ShapedText> entries;
    };
    static QPointer<Cache> cache;
    if (cache.isNull())
        cache = new Cache(QCoreApplication::instance());
    if (const auto known = cache->entries.constFind({text, font}); known != cache->entries.cend())
        return *known;
    if (cache->entries.size() == mostKept)
        cache->entries.clear();

    const QFontMetricsF metrics(font);
    ShapedText shaped{QStaticText(text),
                      {metrics.horizontalAdvance(text) / 2, metrics.ascent() - metrics.capHeight() / 2}};
    shaped.text.setTextFormat(Qt::PlainText);
    return *cache->entries.insert({text, font}, shaped);
}

} // namespace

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
    if (painter.device()->devType() == QInternal::Widget &&
        painter.worldTransform().type() <= QTransform::TxTranslate) {
        const ShapedText& shaped = shapedText(text, font);
        painter.drawStaticText(rect.center() - shaped.centre, shaped.text);
        return;
    }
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

QFont squeezed(const QFont& font, const QString& text, qreal width, qreal leastScale)
{
    constexpr qreal step = 0.05;
    QFont fitting = font;
    for (int steps = 1; 1 - steps * step >= leastScale && QFontMetricsF(fitting).horizontalAdvance(text) > width;
         ++steps)
        fitting = scaled(font, 1 - steps * step, font.bold());
    return fitting;
}

QRectF fitted(const QSizeF& shape, const QRectF& room)
{
    QRectF rect({}, shape.scaled(room.size(), Qt::KeepAspectRatio));
    rect.moveCenter(room.center());
    return rect;
}

} // namespace bingo::ui
