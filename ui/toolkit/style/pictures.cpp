#include "ui/toolkit/style/pictures.h"

#include "core/platform/error.h"

#include <QBuffer>
#include <QCache>
#include <QCoreApplication>
#include <QImageReader>

namespace bingo::ui {

std::string pictures::read(const QString& path)
{
    constexpr QSize largest(640, 640);
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    // A drawing has no size of its own, and a large photograph is read faster this way.
    if (const QSize size = reader.size();
        size.isValid() && (reader.format().startsWith("svg") || size.boundedTo(largest) != size))
        reader.setScaledSize(size.scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const bool isPhotograph = reader.format() == "jpeg";
    const QSize stated = reader.size();
    const QImage picture = reader.read();
    constexpr qint64 mostPixels = 30'000'000;
    if (picture.isNull() && qint64{stated.width()} * stated.height() > mostPixels)
        throw Error(
            QCoreApplication::translate("Pictures", "at %1 × %2 pixels it is too large to read; make a smaller copy")
                .arg(stated.width())
                .arg(stated.height())
                .toStdString());
    if (picture.isNull())
        throw Error(QCoreApplication::translate("Pictures", "it is damaged, or is not a PNG, JPEG, GIF or SVG picture")
                        .toStdString());
    QBuffer kept;
    picture.save(&kept, isPhotograph ? "JPEG" : "PNG", isPhotograph ? 88 : -1);
    return kept.data().toBase64().toStdString();
}

QImage pictures::decode(const std::string& kept)
{
    // Enough for the largest list of items, and a logo.
    thread_local QCache<std::size_t, QImage> decoded(110);
    const std::size_t key = qHashBits(kept.data(), kept.size());
    if (!decoded.contains(key)) {
        const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(kept));
        decoded.insert(key, new QImage(QImage::fromData(bytes, bytes.startsWith("\x89PNG") ? "PNG" : "JPEG")));
    }
    return *decoded.object(key);
}

} // namespace bingo::ui
