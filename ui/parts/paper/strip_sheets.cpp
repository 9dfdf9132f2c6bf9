#include "ui/parts/paper/strip_sheets.h"

#include "core/deal/tickets.h"
#include "ui/document/words.h"
#include "ui/parts/look/artwork.h"
#include "ui/parts/look/ready_designs.h"
#include "ui/parts/paper/page_head.h"
#include "ui/toolkit/style/drawing.h"

#include <QPainter>

namespace bingo::ui {
namespace {

void paintCutLine(QPainter& painter, const QRectF& room, qreal y, const QColor& colour)
{
    constexpr qreal length = 40;
    painter.setPen(QPen(colour, 2));
    for (const qreal x : {room.left(), room.right()})
        painter.drawLine(QPointF(x - length, y), QPointF(x + length, y));
}

} // namespace

Printout stripSheets(std::shared_ptr<const Lineup> tickets, const CardSheetOptions& options, const QPageSize& paper)
{
    static constexpr qreal headHeight = 170;
    static constexpr qreal labelWidth = 200;
    static constexpr qreal gap = 44;
    const CardLook look(designOf(options.event));
    const QRectF room = insideOfSheet(paper.sizePixels(Printout::dotsPerInch), look);
    const qreal pitch = (room.height() - headHeight) / ticketsInStrip;
    const qreal codeHeight = options.codes ? CardLook::leastType * 1.3 : 0;
    const PaperGrid grid(look, tickets->deck().cage(), {room.width() - labelWidth, pitch - gap - codeHeight});

    const int pages = Printout::pagesFor(tickets->size(), ticketsInStrip);
    const auto paintPage = [=, tickets = std::move(tickets)](QPainter& painter, const QRectF& page, int index) {
        const auto first = static_cast<Place>(index * ticketsInStrip);
        const Place end = std::min<Place>(tickets->size(), first + ticketsInStrip);
        const CardIndex card = tickets->deckIndex(first);
        const bool isWholeStrip =
            card % ticketsInStrip == 0 && tickets->deckIndex(end - 1) == card + ticketsInStrip - 1;
        paintSheetBackdrop(painter, page.size(), look);
        paintPageHead(painter, {room.topLeft(), QSizeF(room.width(), headHeight)},
                      {.title = toQString(options.event.title),
                       .logo = options.event.logo,
                       .number = isWholeStrip ? Words::tr("Strip %1").arg(card / ticketsInStrip + 1) : QString()},
                      look);

        for (Place place = first; place < end; ++place) {
            const QRectF slot(room.left(), room.top() + headHeight + (place - first) * pitch + gap, room.width(),
                              pitch - gap);
            const QRectF label(slot.topLeft(), QSizeF(labelWidth - 30, slot.height()));
            paintPlateForText(painter, label, look);
            drawWrapped(painter, label, Words::cardTitle(*tickets, place).replace(' ', '\n'), look.font(56),
                        look.onPage, Qt::AlignHCenter, CardLook::leastType);
            grid.paint(painter, slot.adjusted(labelWidth, 0, 0, -codeHeight), tickets->card(place));
            if (options.codes) {
                const QRectF line = slot.adjusted(labelWidth, slot.height() - codeHeight, 0, 0);
                paintPlateForText(painter, line, look);
                drawLine(painter, line, Words::phoneCode(options.codes->of(tickets->deckIndex(place))),
                         look.font(CardLook::leastType, false), look.onPage, Qt::AlignHCenter);
            }
            if (options.hasCutMarks && place > first)
                paintCutLine(painter, room, slot.top() - gap / 2, look.onPage);
        }
    };
    return {paper, pages, paintPage, true};
}

} // namespace bingo::ui
