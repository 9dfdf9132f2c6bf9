#include "ui/toolkit/style/drawing.h"

#include "ui/toolkit/style/paint_cache.h"

#include <QCache>
#include <QPainter>

#include <cmath>
#include <numbers>

namespace bingo::ui {

void fillRounded(QPainter& painter, const QRectF& rect, qreal radius, const QColor& color)
{
    paintCache::paint(painter, {rect, radius, color});
}

void strokeRounded(QPainter& painter, const QRectF& rect, qreal radius, const QColor& color, qreal width,
                   Qt::PenStyle style)
{
    paintCache::paint(painter, {rect, radius, color, width, style});
}

void drawLine(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& color,
              Qt::Alignment alignment)
{
    painter.setFont(font);
    painter.setPen(color);
    if (paintCache::suits(painter)) {
        if (const QStaticText& shaped = paintCache::shapedText(text, font).text;
            shaped.size().width() <= rect.width()) {
            const QSizeF spare = rect.size() - shaped.size();
            const qreal share = alignment.testFlag(Qt::AlignHCenter) ? 0.5 : qreal(alignment.testFlag(Qt::AlignRight));
            painter.drawStaticText(rect.topLeft() + QPointF(spare.width() * share, spare.height() / 2), shaped);
            return;
        }
    }
    QString shown = QFontMetricsF(font, painter.device()).elidedText(text, Qt::ElideRight, rect.width());
    // Part of a number would be read as another number.
    for (qsizetype kept = shown.size() - 1;
         shown != text && kept > 0 && kept < text.size() && text[kept].isDigit() && text[kept - 1].isDigit(); --kept)
        shown.remove(kept - 1, 1);
    painter.drawText(rect,
                     (alignment | Qt::AlignVCenter | Qt::AlignAbsolute).toInt() | Qt::TextSingleLine | Qt::TextDontClip,
                     shown);
}

void drawCentred(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& color)
{
    painter.setFont(font);
    painter.setPen(color);
    if (paintCache::suits(painter)) {
        const paintCache::ShapedText& shaped = paintCache::shapedText(text, font);
        painter.drawStaticText(rect.center() - shaped.centre, shaped.text);
        return;
    }
    const QFontMetricsF metrics = QFontMetricsF(font, painter.device());
    painter.drawText(rect.center() + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2, text);
}

void drawWrapped(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& color,
                 Qt::Alignment alignment, int leastSize)
{
    wrapped(text, font, rect.size(), leastSize).draw(painter, rect, font, color, alignment);
}

TypeBlock wrapped(const QString& text, const QFont& font, const QSizeF& room, int leastSize, const QString& below)
{
    // A deck shows the same few words thousands of times. Pages are painted on other threads too.
    thread_local QCache<QString, TypeBlock> blocks(2000);
    const QSizeF whole(std::floor(room.width()), std::floor(room.height()));
    const QString key = QString("%1 %2 %3 %4 ").arg(whole.width()).arg(whole.height()).arg(leastSize).arg(font.key()) +
                        text + '\t' + below;
    if (!blocks.contains(key)) {
        const Typesetter setter(text, font, below);
        blocks.insert(key, new TypeBlock(setter.set(whole, setter.sizeFor(whole, leastSize, font.pixelSize()))));
    }
    return *blocks.object(key);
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

QFont squeezed(const QPainter& painter, const QFont& font, const QString& text, qreal width, qreal leastScale)
{
    const auto widthIn = [&](const QFont& tried) {
        return paintCache::suits(painter) ? paintCache::shapedText(text, tried).text.size().width()
                                          : QFontMetricsF(tried).horizontalAdvance(text);
    };
    constexpr qreal step = 0.05;
    QFont fitting = font;
    for (int steps = 1; 1 - steps * step >= leastScale && widthIn(fitting) > width; ++steps)
        fitting = scaled(font, 1 - steps * step, font.bold());
    return fitting;
}

QString elidedInTheMiddle(const QString& text, const QFont& font, qreal width)
{
    const bool fits = paintCache::shapedText(text, font).text.size().width() <= width;
    return fits ? text : QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, width - 1);
}

QRectF fitted(const QSizeF& shape, const QRectF& room)
{
    QRectF rect({}, shape.scaled(room.size(), Qt::KeepAspectRatio));
    rect.moveCenter(room.center());
    return rect;
}

} // namespace bingo::ui
