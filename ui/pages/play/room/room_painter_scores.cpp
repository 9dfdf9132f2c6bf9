#include "ui/document/words.h"
#include "ui/pages/play/room/room_painter.h"
#include "ui/parts/cards/card_painter.h"
#include "ui/parts/cards/game_pictures.h"
#include "ui/toolkit/style/drawing.h"

#include <QPainter>

namespace bingo::ui {

void RoomPainter::paintScoredGame(const QRectF& room, const RoomScores& scores) const
{
    paintHeader(band(room, 0, 0.13));

    const qreal gap = room.width() * 0.02;
    const QRectF left = band(room, 0.12, 0.88).adjusted(0, 0, -room.width() * 0.76, 0);
    const QRectF right = band(room, 0.12, 0.88).adjusted(left.width() + gap, 0, 0, 0);
    paintCurrent(band(left, 0, 0.38));
    paintEarlier(band(left, 0.38, 0.16));
    paintBoard(band(left, 0.54, 0.46));

    const QRectF headline = band(right, 0, 0.14);
    fillRounded(painter, headline, headline.height() * 0.15, scores.isDecided ? look.gold : look.plate);
    drawFitted(shrunk(headline, headline.height() * 0.1), toQString(scores.result), headline.height() * 0.55,
               scores.isDecided ? look.onGold : look.text);
    paintLeadingCards(band(right, 0.16, 0.53), scores);
    paintStandings(band(right, 0.71, 0.29), scores);
}

void RoomPainter::paintLeadingCards(const QRectF& room, const RoomScores& scores) const
{
    constexpr std::size_t mostShown = 3;
    const CallSheet sheet(page.calls);
    QRectF slot(room.topLeft(), QSizeF(room.width() / mostShown, room.height()));
    for (const RoomScores::Player& player :
         std::span(scores.players).first(std::min(scores.players.size(), mostShown))) {
        CardPicture picture = markedPicture(player.hand, HighestScore(), sheet);
        picture.title = toQString(player.name);
        picture.isWinner = player.isLeading;
        painter.setFont(font);
        paintCard(painter, slot.adjusted(slot.width() * 0.02, 0, -slot.width() * 0.02, 0), picture, Colors::light());
        slot.translate(slot.width(), 0);
    }
}

void RoomPainter::paintStandings(const QRectF& room, const RoomScores& scores) const
{
    constexpr int rows = RoomScores::mostListed / 2;
    const QSizeF size(room.width() / 2, room.height() / rows);
    const QFont digits = withPixelSize(font, size.height() * 0.62, true);
    for (int index = 0; const RoomScores::Player& player : scores.players) {
        const int column = index / rows;
        const QRectF slot(room.topLeft() + QPointF(column * size.width(), index % rows * size.height()), size);
        const QRectF line = slot.adjusted(size.width() * 0.04, 0, -size.width() * 0.04, 0);
        const QRectF name = line.adjusted(size.height() * 0.9, 0, -size.height(), 0);
        const QColor ink = player.isLeading ? look.heading : look.text;
        fillRounded(painter, shrunk(slot, size.height() * 0.05), size.height() * 0.15, look.unlit);
        drawLine(painter, line, QString::number(player.position), withPixelSize(font, size.height() * 0.5), look.dim);
        drawLine(painter, name, toQString(player.name),
                 squeezed(painter, digits, toQString(player.name), name.width(), 0.6), ink);
        drawLine(painter, line, QString::number(player.points), digits, ink, Qt::AlignRight);
        ++index;
    }
}

} // namespace bingo::ui
