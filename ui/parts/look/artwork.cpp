#include "ui/parts/look/artwork.h"

#include "core/model/colour.h"
#include "ui/document/words.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/pictures.h"

#include <QCache>
#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

#include <array>

namespace bingo::ui {
namespace {

QString fileOf(const Design& design)
{
    return ":/designs/" + toQString(design.name) + ".svg";
}

/// A wide piece has the band several times over, so that it is never stretched.
int repeatsIn(const QRectF& piece, qreal bandHeight)
{
    return std::max(1, qRound(piece.width() / (bandHeight * artworkShape)));
}

} // namespace

bool hasArtwork(const Design& design)
{
    return QFile::exists(fileOf(design));
}

void paintArtwork(QPainter& painter, const QRectF& room, Artwork part, const CardLook& look)
{
    const Design& design = look.design;
    thread_local QCache<QString, QSvgRenderer> drawings(8);
    const QString key = QStringList{fileOf(design), look.accent.name(), QColor(design.second).name(), look.cell.name(),
                                    part == Artwork::Free ? look.onPlate.name() + look.plate.name() : QString()}
                            .join("");
    if (QFile file(fileOf(design)); !drawings.contains(key) && file.open(QIODevice::ReadOnly))
        drawings.insert(key, new QSvgRenderer(QByteArray::fromStdString(
                                 colouredArtwork(file.readAll().toStdString(), design, part == Artwork::Free))));
    constexpr std::array ids{"top", "bottom", "free"};
    if (QSvgRenderer* drawing = drawings.object(key))
        drawing->render(&painter, ids.at(static_cast<std::size_t>(part)), room);
}

QRectF betweenArtwork(const QRectF& piece, qreal bandHeight, const CardLook& look)
{
    const qreal band = hasArtwork(look.design) ? piece.width() / repeatsIn(piece, bandHeight) / artworkShape : 0;
    return piece.adjusted(0, band, 0, -band);
}

void paintBackdrop(QPainter& painter, const QRectF& piece, qreal bandHeight, const CardLook& look)
{
    // White is left to the paper, which may be coloured.
    if (look.page != Qt::white)
        painter.fillRect(piece, look.page);
    if (const QImage picture = pictures::decode(look.design.background); !picture.isNull()) {
        QRectF covered({}, QSizeF(picture.size()).scaled(piece.size(), Qt::KeepAspectRatioByExpanding));
        covered.moveCenter(piece.center());
        painter.save();
        painter.setClipRect(piece, Qt::IntersectClip);
        pictures::draw(painter, covered, look.design.background);
        painter.restore();
        return;
    }

    const QRectF free = betweenArtwork(piece, bandHeight, look);
    const int repeats = repeatsIn(piece, bandHeight);
    QRectF band(piece.topLeft(), QPointF(piece.left() + piece.width() / repeats, free.top()));
    for (int repeat = 0; repeat < repeats && !band.isEmpty(); ++repeat) {
        paintArtwork(painter, band, Artwork::Top, look);
        paintArtwork(painter, band.translated(0, free.bottom() - piece.top()), Artwork::Bottom, look);
        band.translate(band.width(), 0);
    }
}

void paintPlateForText(QPainter& painter, const QRectF& room, const CardLook& look)
{
    if (!look.design.background.empty())
        fillRounded(painter, room, std::min(room.width(), room.height()) * 0.2, look.page);
}

} // namespace bingo::ui
