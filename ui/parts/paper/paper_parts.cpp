#include "ui/parts/paper/paper_parts.h"

#include "ui/toolkit/style/ball_colours.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/pictures.h"
#include "ui/toolkit/style/shape_painter.h"

#include <QPainter>

#include <cmath>

namespace bingo::ui {
namespace {

constexpr qreal partGap = 40;
constexpr QColor grey(0xdd, 0xdd, 0xdd);

QColor tintOf(const Ink& ink)
{
    constexpr float lightness = 0.91F;
    return ink.colour ? QColor::fromHslF(ink.colour->hslHueF(), ink.colour->hslSaturationF(), lightness)
                      : grey.lighter(106);
}

/// In cells.
qreal bandOf(const Cage& cage, const Ink& ink)
{
    if (cage.isLettered)
        return 0.8;
    return hasBallColours(cage.format) && ink.colour ? 0.2 : 0;
}

void paintBand(QPainter& painter, const QRectF& band, const Cage& cage, const Ink& ink)
{
    const int columns = cage.format.grid().columns;
    if (cage.isLettered && ink.colour)
        painter.fillRect(band, *ink.colour);
    for (int column = 0; column < columns && !band.isEmpty(); ++column) {
        const QRectF part(band.left() + column * band.width() / columns, band.top(), band.width() / columns,
                          band.height());
        if (cage.isLettered)
            drawCentred(painter, part, QChar(hallLetters[column]),
                        withPixelSize(painter.font(), band.height() * 0.7, true), ink.colour ? Qt::white : Qt::black);
        else
            paintBallColour(painter, shrunk(part, 8), column);
    }
}

} // namespace

void paintPageHead(QPainter& painter, QRectF room, const PageHead& head, const Ink& ink)
{
    const QFont font = painter.font();
    const qreal height = room.height();
    if (const QImage logo = pictures::decode(head.logo); !logo.isNull()) {
        QRectF place = fitted(logo.size(), {room.topLeft(), QSizeF(height * 1.2, height)});
        place.moveLeft(room.left());
        painter.drawImage(place, logo);
        room.setLeft(place.right() + partGap);
    }
    if (!head.number.isEmpty()) {
        const QFont large = withPixelSize(font, height * 0.6, true);
        const QFont small = withPixelSize(font, 42, true);
        drawLine(painter, room.adjusted(0, 0, 0, -height * 0.72), head.unit, small, Qt::black, Qt::AlignRight);
        drawLine(painter, room.adjusted(0, head.unit.isEmpty() ? 0 : height * 0.28, 0, 0), head.number, large,
                 Qt::black, Qt::AlignRight);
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
        paintShape(painter, shrunk(slot, 6), shape, ink.line(), grey, head.grid);
        slot.translate(isStacked ? 0 : size.width(), isStacked ? size.height() : 0);
    }

    const qreal below = head.subtitle.isEmpty() ? 0 : height * (head.title.isEmpty() ? 1 : 0.42);
    drawWrapped(painter, room.adjusted(0, 0, 0, -below), head.title, withPixelSize(font, 92, true), ink.line(),
                Qt::AlignLeft);
    drawWrapped(painter, room.adjusted(0, height - below, 0, 0), head.subtitle,
                withPixelSize(font, head.title.isEmpty() || ink.isLargePrint ? 72 : 54), Qt::black, Qt::AlignLeft);
}

QSizeF shapeOfPaperCard(const Cage& cage, const Ink& ink)
{
    const Grid grid = cage.format.grid();
    return {static_cast<qreal>(grid.columns), grid.rows + bandOf(cage, ink)};
}

void paintPaperCard(QPainter& painter, const QRectF& room, const Card& card, const Cage& cage, const Ink& ink)
{
    const Grid grid = cage.format.grid();
    const QSizeF size(room.width() / grid.columns, room.height() / shapeOfPaperCard(cage, ink).height());
    const QRectF cells = room.adjusted(0, bandOf(cage, ink) * size.height(), 0, 0);
    const auto box = [&](int row, int column) {
        return QRectF(cells.topLeft() + QPointF(column * size.width(), row * size.height()), size);
    };
    paintBand(painter, {room.topLeft(), cells.topRight()}, cage, ink);

    const auto columns = cage.format.placeInColumns(card.numbers());
    if (grid.hasBlanks())
        painter.fillRect(cells, tintOf(ink));
    for (const Cell cell : grid.hasBlanks() ? grid.cells() : CellSet())
        painter.fillRect(box(rowOf(cell), columns[cell]), Qt::white);

    // A set of books has a million numbers, so the font is made ready only once a card.
    painter.setFont(withPixelSize(
        painter.font(), std::min(size.width(), size.height() * 1.15) * (ink.isLargePrint ? 0.74 : 0.56), true));
    painter.setPen(Qt::black);
    const QFontMetricsF metrics(painter.font(), painter.device());
    const QPointF digit(metrics.horizontalAdvance('0'), metrics.capHeight());
    for (const Cell cell : grid.cells() - card.freeCells()) {
        const QString number = QString::number(card.numbers()[cell]);
        painter.drawText(box(rowOf(cell), columns[cell]).center() +
                             QPointF(-digit.x() * static_cast<qreal>(number.size()), digit.y()) / 2,
                         number);
    }
    for (const Cell cell : grid.cells() & card.freeCells())
        drawStar(painter, shrunk(box(rowOf(cell), columns[cell]), size.width() * 0.24), ink.line());

    QList<QLineF> rules;
    for (int column = 1; column < grid.columns; ++column)
        rules.append({box(0, column).topLeft(), box(grid.rows, column).topLeft()});
    for (int row = 0; row < grid.rows; ++row)
        rules.append({box(row, 0).topLeft(), box(row, grid.columns).topLeft()});
    painter.setPen(QPen(ink.line(), ink.isLargePrint ? 8 : 5));
    painter.drawLines(rules);
    strokeRounded(painter, shrunk(room, -8), 16, ink.line(), 11);
}

} // namespace bingo::ui
