#include "ui/parts/paper/page_head.h"

#include "ui/parts/look/artwork.h"
#include "ui/toolkit/style/contrast.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/pictures.h"
#include "ui/toolkit/style/shape_painter.h"

#include <QPainter>

#include <cmath>

namespace bingo::ui {
namespace {

constexpr qreal partGap = 40;
constexpr qreal sheetBand = 96;
/// A printer's edge takes no ink.
constexpr qreal sheetEdge = 80;

} // namespace

void paintPageHead(QPainter& painter, QRectF room, const PageHead& head, const CardLook& look)
{
    paintPlateForText(painter, shrunk(room, -16), look);
    const QFont font = look.font(CardLook::leastType);
    const qreal height = room.height();
    if (const QImage logo = pictures::decode(head.logo); !logo.isNull()) {
        QRectF place = fitted(logo.size(), {room.topLeft(), QSizeF(height * 1.2, height)});
        place.moveLeft(room.left());
        pictures::draw(painter, place, head.logo);
        room.setLeft(place.right() + partGap);
    }
    if (!head.number.isEmpty()) {
        const QFont large = withPixelSize(font, height * 0.6, true);
        const QFont small = withPixelSize(font, 42, true);
        drawLine(painter, room.adjusted(0, 0, 0, -height * 0.72), head.unit, small, look.onPage, Qt::AlignRight);
        drawLine(painter, room.adjusted(0, head.unit.isEmpty() ? 0 : height * 0.28, 0, 0), head.number, large,
                 look.onPage, Qt::AlignRight);
        room.setRight(room.right() - 1.5 * partGap -
                      std::max(QFontMetricsF(large).horizontalAdvance(head.number),
                               QFontMetricsF(small).horizontalAdvance(head.unit)));
    }

    // Tickets' shapes are flat, and go one above another.
    const bool isStacked = head.grid.hasBlanks();
    const auto count = static_cast<qreal>(head.shapes.size());
    const QSizeF size =
        isStacked ? QSizeF(height * 0.6, height / count) : QSizeF(height * 0.85 / std::sqrt(count), height);
    QRectF slot(room.topRight() - QPointF(size.width() * (isStacked ? 1 : count), 0), size);
    if (count > 0)
        room.setRight(slot.left() - partGap);
    for (const CellSet shape : head.shapes) {
        paintShape(painter, shrunk(slot, 6), shape, look.title, blend(look.page, look.onPage, 0.14), head.grid);
        slot.translate(isStacked ? 0 : size.width(), isStacked ? size.height() : 0);
    }

    const qreal below = head.subtitle.isEmpty() ? 0 : height * (head.title.isEmpty() ? 1 : 0.42);
    drawWrapped(painter, room.adjusted(0, 0, 0, -below), head.title, withPixelSize(font, 92, true), look.title,
                Qt::AlignLeft, CardLook::leastType);
    drawWrapped(painter, room.adjusted(0, height - below, 0, 0), head.subtitle,
                withPixelSize(font, head.title.isEmpty() || look.design.isLargePrint ? 72 : 54), look.onPage,
                Qt::AlignLeft, CardLook::leastType);
}

QRectF insideOfSheet(const QSizeF& sheet, const CardLook& look)
{
    constexpr qreal padding = 50;
    const QRectF piece = shrunk({{}, sheet}, sheetEdge);
    return betweenArtwork(piece, sheetBand, look).intersected(shrunk(piece, padding));
}

void paintSheetBackdrop(QPainter& painter, const QSizeF& sheet, const CardLook& look)
{
    paintBackdrop(painter, shrunk({{}, sheet}, sheetEdge), sheetBand, look);
}

} // namespace bingo::ui
