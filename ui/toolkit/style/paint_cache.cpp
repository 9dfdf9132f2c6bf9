#include "ui/toolkit/style/paint_cache.h"

#include <QCache>
#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPainter>
#include <QPointer>

#include <cmath>

namespace bingo::ui::paintCache {

namespace {

constexpr qreal partsOfAPixel = 4;

/// Lengths are in parts of a pixel, from the corner of the pixel in which the shape starts.
struct ShapeKey {
    QRect rect;
    int radius = 0;
    QRgb color = 0;
    int lineWidth = 0;
    Qt::PenStyle lineStyle = Qt::NoPen;
    qreal pixelRatio = 1;

    bool operator==(const ShapeKey&) const = default;
    friend std::size_t qHash(const ShapeKey& key, std::size_t seed)
    {
        return qHashMulti(seed, key.rect, key.radius, key.color);
    }
};

/// It belongs to the application, since fonts and pixmaps must go before that does.
struct Caches : QObject {
    using QObject::QObject;
    QCache<std::pair<QString, QFont>, ShapedText> texts{4000};
    /// Their cost is in pixels.
    QCache<ShapeKey, QPixmap> shapes{2'000'000};
};

Caches& caches()
{
    static QPointer<Caches> kept;
    if (kept.isNull())
        kept = new Caches(QCoreApplication::instance());
    return *kept;
}

void draw(QPainter& painter, const RoundedRect& shape)
{
    const qreal inset = shape.lineWidth / 2;
    painter.setPen(QPen(shape.color, shape.lineWidth, shape.lineStyle));
    painter.setBrush(shape.lineStyle == Qt::NoPen ? QBrush(shape.color) : QBrush());
    painter.drawRoundedRect(shape.rect.adjusted(inset, inset, -inset, -inset), shape.radius, shape.radius);
}

QPixmap pixmapOf(const ShapeKey& key)
{
    if (const QPixmap* known = caches().shapes.object(key))
        return *known;

    const QRectF rect(QPointF(key.rect.topLeft()) / partsOfAPixel, QSizeF(key.rect.size()) / partsOfAPixel);
    QPixmap pixmap(static_cast<int>(rect.right()) + 1, static_cast<int>(rect.bottom()) + 1);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    draw(painter,
         {rect, key.radius / partsOfAPixel, QColor::fromRgba(key.color), key.lineWidth / partsOfAPixel, key.lineStyle});
    painter.end();
    pixmap.setDevicePixelRatio(key.pixelRatio);
    caches().shapes.insert(key, new QPixmap(pixmap), qsizetype{pixmap.width()} * pixmap.height());
    return pixmap;
}

} // namespace

bool suits(const QPainter& painter)
{
    return painter.device()->devType() == QInternal::Widget &&
           painter.worldTransform().type() <= QTransform::TxTranslate;
}

const ShapedText& shapedText(const QString& text, const QFont& font)
{
    if (const ShapedText* known = caches().texts.object({text, font}))
        return *known;

    QStaticText shaped(QString(text).replace('\n', ' '));
    shaped.setTextFormat(Qt::PlainText);
    shaped.prepare({}, font);
    const QFontMetricsF metrics(font);
    caches().texts.insert(
        {text, font}, new ShapedText{shaped, {shaped.size().width() / 2, metrics.ascent() - metrics.capHeight() / 2}});
    return *caches().texts.object({text, font});
}

void paint(QPainter& painter, const RoundedRect& shape)
{
    // Larger shapes are few, and seldom alike.
    constexpr qreal longestSide = 128;
    if (!suits(painter) || shape.rect.isEmpty() || std::max(shape.rect.width(), shape.rect.height()) > longestSide) {
        draw(painter, shape);
        return;
    }
    const qreal ratio = painter.device()->devicePixelRatio();
    const qreal parts = ratio * partsOfAPixel;
    const QPointF start = shape.rect.topLeft() * ratio;
    const QPointF pixel(std::floor(start.x()), std::floor(start.y()));
    const QRect rect(((start - pixel) * partsOfAPixel).toPoint(), (shape.rect.size() * parts).toSize());
    painter.drawPixmap(pixel / ratio, pixmapOf({rect, qRound(shape.radius * parts), shape.color.rgba(),
                                                qRound(shape.lineWidth * parts), shape.lineStyle, ratio}));
}

} // namespace bingo::ui::paintCache
