#include "ui/print/strip_sheets.h"

#include "core/deal/tickets.h"
#include "ui/document/words.h"
#include "ui/style/drawing.h"
#include "ui/style/pictures.h"

#include <QPainter>

namespace bingo::ui {

namespace {

constexpr QColor ink(0xc2, 0x41, 0x0c);
constexpr QColor blank(0xfd, 0xe4, 0xd3);

void paintHead(QPainter& painter, QRectF room, const CardSheetOptions& options, const QString& number)
{
    const QFont font = painter.font();
    if (const QImage logo = pictures::decode(options.logo); !logo.isNull()) {
        const QRectF place = fitted(logo.size(), {room.topLeft(), QSizeF(room.height() * 1.2, room.height())});
        painter.drawImage(place, logo);
        room.setLeft(place.right() + 40);
    }
    drawLine(painter, room, number, withPixelSize(font, 64, true), Qt::black, Qt::AlignRight);
    room.setRight(room.right() - 420);
    drawLine(painter, room, options.title,
             squeezed(painter, withPixelSize(font, 92, true), options.title, room.width(), 0.4), ink);
}

void paintCutMarks(QPainter& painter, const QRectF& room, qreal y)
{
    constexpr qreal length = 40;
    painter.setPen(QPen(Qt::black, 2));
    for (const qreal x : {room.left(), room.right()})
        painter.drawLine(QPointF(x - length, y), QPointF(x + length, y));
}

void paintTicket(QPainter& painter, const QRectF& room, const Card& ticket, const CardFormat& format)
{
    const Grid grid = format.grid();
    const QSizeF size(room.width() / grid.columns, room.height() / grid.rows);
    const auto box = [&](int row, int column) {
        return QRectF(room.topLeft() + QPointF(column * size.width(), row * size.height()), size);
    };
    const auto columns = format.placeInColumns(ticket.numbers());
    painter.fillRect(room, blank);
    for (const Cell cell : grid.cells()) {
        painter.fillRect(box(rowOf(cell), columns[cell]), Qt::white);
        drawCentred(painter, box(rowOf(cell), columns[cell]), QString::number(ticket.numbers()[cell]),
                    withPixelSize(painter.font(), size.height() * 0.62, true), Qt::black);
    }
    painter.setPen(QPen(ink, 4));
    for (int column = 1; column < grid.columns; ++column)
        painter.drawLine(box(0, column).topLeft(), box(grid.rows, column).topLeft());
    for (int row = 1; row < grid.rows; ++row)
        painter.drawLine(box(row, 0).topLeft(), box(row, grid.columns).topLeft());
    strokeRounded(painter, shrunk(room, -4), 10, ink, 8);
}

} // namespace

Printout stripSheets(std::shared_ptr<const Lineup> tickets, const CardSheetOptions& options, const QPageSize& paper)
{
    const int pages = Printout::pagesFor(tickets->size(), ticketsInStrip);
    const auto paintPage = [tickets = std::move(tickets), options](QPainter& painter, const QRectF& page, int index) {
        constexpr qreal headHeight = 170;
        constexpr qreal labelWidth = 200;
        constexpr qreal gap = 40;
        const QFont font = painter.font();
        const QRectF room = shrunk(page, Printout::margin);
        const auto first = static_cast<Place>(index * ticketsInStrip);
        const Place end = std::min<Place>(tickets->size(), first + ticketsInStrip);
        const CardIndex card = tickets->deckIndex(first);
        const bool isWholeStrip =
            card % ticketsInStrip == 0 && tickets->deckIndex(end - 1) == card + ticketsInStrip - 1;
        paintHead(painter, {room.topLeft(), QSizeF(room.width(), headHeight)}, options,
                  isWholeStrip ? Words::tr("Strip %1").arg(card / ticketsInStrip + 1) : QString());

        const qreal pitch = (room.height() - headHeight) / ticketsInStrip;
        for (Place place = first; place < end; ++place) {
            const QRectF slot(room.left(), room.top() + headHeight + (place - first) * pitch + gap, room.width(),
                              pitch - gap);
            drawWrapped(painter, {slot.topLeft(), QSizeF(labelWidth - 30, slot.height())},
                        Words::cardTitle(*tickets, place).replace(' ', '\n'), withPixelSize(font, 56, true), Qt::black);
            paintTicket(painter, slot.adjusted(labelWidth, 0, 0, 0), tickets->card(place), tickets->deck().format());
            if (options.hasCutMarks && place > first)
                paintCutMarks(painter, room, slot.top() - gap / 2);
        }
    };
    return {paper, pages, paintPage, true};
}

} // namespace bingo::ui
