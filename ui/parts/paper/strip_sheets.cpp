#include "ui/parts/paper/strip_sheets.h"

#include "core/deal/tickets.h"
#include "ui/document/words.h"
#include "ui/parts/paper/paper_parts.h"
#include "ui/toolkit/style/drawing.h"

#include <QPainter>

namespace bingo::ui {

namespace {

constexpr Ink ink{QColor(0xc2, 0x41, 0x0c)};

void paintCutLine(QPainter& painter, const QRectF& room, qreal y)
{
    constexpr qreal length = 40;
    painter.setPen(QPen(Qt::black, 2));
    for (const qreal x : {room.left(), room.right()})
        painter.drawLine(QPointF(x - length, y), QPointF(x + length, y));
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
        paintPageHead(painter, {room.topLeft(), QSizeF(room.width(), headHeight)},
                      {.title = options.title,
                       .logo = options.logo,
                       .number = isWholeStrip ? Words::tr("Strip %1").arg(card / ticketsInStrip + 1) : QString()},
                      ink);

        const qreal pitch = (room.height() - headHeight) / ticketsInStrip;
        for (Place place = first; place < end; ++place) {
            const QRectF slot(room.left(), room.top() + headHeight + (place - first) * pitch + gap, room.width(),
                              pitch - gap);
            drawWrapped(painter, {slot.topLeft(), QSizeF(labelWidth - 30, slot.height())},
                        Words::cardTitle(*tickets, place).replace(' ', '\n'), withPixelSize(font, 56, true), Qt::black);
            paintPaperCard(painter, slot.adjusted(labelWidth, 0, 0, 0), tickets->card(place), tickets->deck().cage(),
                           ink);
            if (options.hasCutMarks && place > first)
                paintCutLine(painter, room, slot.top() - gap / 2);
        }
    };
    return {paper, pages, paintPage, true};
}

} // namespace bingo::ui
