#include "ui/toolkit/style/pictures.h"

#include "core/platform/error.h"
#include "ui/toolkit/style/drawing.h"

#include <QBuffer>
#include <QCache>
#include <QCoreApplication>
#include <QImageReader>
#include <QPaintEngine>
#include <QPainter>

namespace bingo::ui {
namespace {

QByteArray savedAs(const QImage& image, const char* format, int quality)
{
    QBuffer kept;
    image.save(&kept, format, quality);
    return kept.data();
}

/// A painter only blends neighbouring pixels, which leaves a picture jagged that is made much smaller.
QImage reduced(const Picture& picture, QSize size)
{
    constexpr qsizetype mostPixels = 8'000'000;
    thread_local QCache<std::pair<quint64, int>, QImage> kept(mostPixels);
    const std::pair<quint64, int> key(picture.key(), size.width());
    if (const QImage* known = kept.object(key))
        return *known;
    QImage image = pictures::decode(picture).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    kept.insert(key, new QImage(image), qsizetype{size.width()} * size.height());
    return image;
}

} // namespace

Picture pictures::read(const QString& path, int side)
{
    const QSize largest(side, side);
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QSize stated = reader.size();
    // A drawing has no size of its own, and a large photograph is read faster this way.
    if (stated.isValid() && (reader.format().startsWith("svg") || stated.boundedTo(largest) != stated))
        reader.setScaledSize(stated.scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1}));

    const QImage image = reader.read();
    constexpr qint64 mostPixels = 30'000'000;
    if (image.isNull() && qint64{stated.width()} * stated.height() > mostPixels)
        throw Error(
            QCoreApplication::translate("Pictures", "at %1 × %2 pixels it is too large to read; make a smaller copy")
                .arg(stated.width())
                .arg(stated.height())
                .toStdString());
    if (image.isNull())
        throw Error(
            QCoreApplication::translate("Pictures", "it is damaged, or is not a PNG, JPEG, WebP, GIF or SVG picture")
                .toStdString());
    return of(image, side);
}

Picture pictures::of(const QImage& image, int side)
{
    const QImage small = std::max(image.width(), image.height()) > side
                             ? image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                             : image;
    // A photograph is many times larger as a PNG, and a drawing is blurred as a JPEG.
    constexpr int fastPng = 80;
    constexpr int goodJpeg = 88;
    const QByteArray png = savedAs(small, "PNG", fastPng);
    const bool isPhotograph = !small.hasAlphaChannel() && png.size() > qsizetype{small.width()} * small.height() / 2;
    return Picture((isPhotograph ? savedAs(small, "JPEG", goodJpeg) : png).toBase64().toStdString());
}

QImage pictures::decode(const Picture& picture)
{
    // Enough for the largest deck of items, and a design.
    thread_local QCache<quint64, QImage> decoded(140);
    if (!decoded.contains(picture.key()))
        decoded.insert(picture.key(), new QImage(QImage::fromData(bytesOf(picture), formatOf(picture))));
    return *decoded.object(picture.key());
}

QByteArray pictures::bytesOf(const Picture& picture)
{
    return QByteArray::fromBase64(QByteArrayView(picture.base64()).toByteArray());
}

const char* pictures::formatOf(const Picture& picture)
{
    constexpr std::string_view pngInBase64 = "iVBOR";
    return picture.base64().starts_with(pngInBase64) ? "png" : "jpeg";
}

void pictures::draw(QPainter& painter, const QRectF& room, const Picture& picture)
{
    const QImage image = decode(picture);
    if (image.isNull())
        return;
    const QRectF place = fitted(image.size(), room);
    const QSize pixels = painter.deviceTransform().mapRect(place).size().toSize().expandedTo({1, 1});
    const bool isReduced = painter.paintEngine()->type() == QPaintEngine::Raster && pixels.width() < image.width();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, isReduced ? reduced(picture, pixels) : image);
}

} // namespace bingo::ui
