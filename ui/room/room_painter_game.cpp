#include "ui/calls/board_geometry.h"
#include "ui/cards/card_painter.h"
#include "ui/document/words.h"
#include "ui/patterns/shape_painter.h"
#include "ui/room/room_painter.h"
#include "ui/room/room_words.h"
#include "ui/style/drawing.h"

#include <QRegularExpression>

namespace bingo::ui {

void RoomPainter::paintGame(const QRectF& room) const
{
    paintHeader(band(room, 0, 0.13));
    if (view.claim) {
        paintClaim(band(room, 0.15, 0.85));
        return;
    }
    paintBalls(band(room, 0.15, 0.35));
    if (view.isJustWon && !view.game.winners.empty() && !view.isChecking)
        paintWinners(band(room, 0.53, 0.47));
    else
        paintBoard(band(room, 0.53, 0.47));
}

void RoomPainter::paintHeader(const QRectF& room) const
{
    const qreal size = std::min(room.height() * 0.44, room.width() * 0.036);
    const qreal side = logo.isNull() ? 0 : room.height();
    paintLogo({room.topLeft(), QSizeF(side, side)});
    const QRectF words = room.adjusted(side * 1.2, 0, 0, 0);

    const QString stakes = RoomWords::stakes(view.game);
    const QString title = RoomWords::title(view.game) + (stakes.isEmpty() ? QString() : " · " + stakes);
    const QString count = RoomWords::callCount(view.calls.size(), view.wildCount);
    const QRectF first = band(words, 0, 0.62).adjusted(0, 0, -size * (view.wildCount > 0 ? 8.5 : 4.6), 0);
    drawLine(painter, first, title, squeezed(painter, withPixelSize(font, size, true), title, first.width(), 0.6),
             look.text);
    drawLine(painter, band(words, 0, 0.62), count, withPixelSize(font, size * 0.86), look.dim, Qt::AlignRight);

    const QRectF second = band(words, 0.6, 0.4);
    const QString bonus = RoomWords::bonus(view.game);
    const QString event = toQString(view.event.title);
    const QRectF left = second.adjusted(0, 0, bonus.isEmpty() ? 0 : -second.width() * 0.56, 0);
    const QRectF right = second.adjusted(second.width() * 0.45, 0, 0, 0);
    drawLine(painter, left, event, squeezed(painter, withPixelSize(font, size * 0.66), event, left.width(), 0.6),
             look.dim);
    drawLine(painter, right, bonus,
             squeezed(painter, withPixelSize(font, size * 0.66, true), bonus, right.width(), 0.5), look.heading,
             Qt::AlignRight);
}

void RoomPainter::paintBalls(QRectF room) const
{
    const auto calls = std::span(view.calls).subspan(view.wildCount);
    const qreal side = std::min(room.height(), room.width() * 0.26);
    const qreal gap = side * 0.07;
    const QRectF ball(room.left(), room.center().y() - side / 2, side, side);
    fillRounded(painter, ball, side / 2, calls.empty() ? look.plate : look.gold);
    if (calls.empty()) {
        drawCentred(painter, ball, RoomWords::tr("Ready"), withPixelSize(font, side * 0.2, true), look.text);
    } else {
        const auto letter = view.isLettered ? calls.back().letter() : std::nullopt;
        if (letter)
            drawCentred(painter, ball.translated(0, -side * 0.27), QChar(*letter),
                        withPixelSize(font, side * 0.22, true), look.onGold);
        drawCentred(painter, ball.translated(0, letter ? side * 0.1 : 0), QString::number(calls.back().number()),
                    withPixelSize(font, side * 0.54, true), look.onGold);
    }
    room.setLeft(ball.right() + 2 * gap);

    if (std::holds_alternative<Pattern>(view.game.goal)) {
        paintShape(painter, shrunk(ball.translated(room.right() - ball.right(), 0), side * 0.02), way, look.heading,
                   look.plate);
        room.setRight(room.right() - side - 2 * gap);
    }

    const QString notice =
        view.isChecking ? RoomWords::tr("A claim is being checked\nKeep your marks") : RoomWords::notice(view);
    if (!notice.isEmpty()) {
        const bool isCorrection = view.correction && !view.isChecking;
        const QRectF panel(room.left(), ball.top() + gap, room.width(), side - 2 * gap);
        fillRounded(painter, panel, gap, isCorrection ? look.red : look.text);
        drawFitted(shrunk(panel, gap), notice, panel.height() * 0.3, isCorrection ? Qt::white : look.ground);
        return;
    }

    const qreal small = side * 0.5;
    QRectF earlier(room.left(), room.center().y() - small / 2, small, small);
    for (auto call = calls.rbegin() + (calls.empty() ? 0 : 1);
         call != calls.rend() && earlier.right() <= room.right() + gap; ++call) {
        fillRounded(painter, earlier, small / 2, look.plate);
        drawCentred(painter, earlier, RoomWords::ball(*call, view.isLettered),
                    withPixelSize(font, small * (view.isLettered ? 0.34 : 0.46), true), look.text);
        earlier.translate(small + gap, 0);
    }
}

void RoomPainter::paintBoard(const QRectF& room) const
{
    const BoardGeometry board(view.highestBall, view.isLettered);
    const QSizeF pitch = board.numberRect(room, 1).size();
    const qreal side = std::min(pitch.width(), pitch.height() * (board.columns() > cardSide ? 1.15 : 1.3));
    const NumberSet called(view.calls);
    const NumberSet wrong(view.correction ? view.correction->wrong : Calls());

    for (int number = 1; number <= view.highestBall; ++number) {
        const Ball ball(number);
        const QRectF tile = shrunk(board.numberRect(room, number), side * 0.035);
        const QFont digits = withPixelSize(font, side * 0.58, called.contains(ball));
        if (called.contains(ball)) {
            const bool isLatest = ball == view.calls.back() && view.calls.size() > view.wildCount;
            fillRounded(painter, tile, side * 0.1, isLatest ? look.gold : look.text);
            drawCentred(painter, tile, QString::number(number), digits, isLatest ? look.onGold : look.ground);
        } else if (view.skipped.contains(ball)) {
            drawCentred(painter, tile, "·", digits, look.dim);
        } else {
            fillRounded(painter, tile, side * 0.1, look.unlit);
            drawCentred(painter, tile, QString::number(number), digits, look.dim);
        }
        if (wrong.contains(ball)) {
            strokeRounded(painter, tile, side * 0.1, look.red.lighter(130), side * 0.06);
            painter.setPen(QPen(look.red.lighter(130), side * 0.06));
            painter.drawLine(shrunk(tile, side * 0.1).bottomLeft(), shrunk(tile, side * 0.1).topRight());
        }
    }
    for (int row = 0; view.isLettered && row < board.rows(); ++row)
        drawCentred(painter, board.letterRect(room, row).translated(-side * 0.08, 0), QChar(hallLetters[row]),
                    withPixelSize(font, side * 0.68, true), look.heading);
}

void RoomPainter::paintClaim(const QRectF& room) const
{
    if (!view.claim)
        return;
    const RoomClaim& claim = *view.claim;
    constexpr std::size_t mostShown = 4;
    const auto cards = std::span(claim.cards).first(std::min(claim.cards.size(), mostShown));
    const qreal split = cards.empty() ? 0 : room.width() * (cards.size() == 1 ? 0.5 : 0.62);
    const int columns = cards.size() == 1 ? 1 : 2;
    const QSizeF size(split / columns, room.height() / (cards.size() > 2 ? 2 : 1));
    for (int index = 0; const ClaimedCard& card : cards) {

        const CardPicture picture{.numbers = card.card.numbers(),
                                  .lettered = view.isLettered,
                                  .title = Words::labels({&card.label, 1}),
                                  .subtitle = toQString(card.holder),
                                  .called = card.marks,
                                  .aimedAt = card.way - card.marks,
                                  .lit = card.way & card.marks,
                                  .ringed = card.way - card.marks};
        const int row = index / columns;
        painter.setFont(font);
        paintCard(painter,
                  shrunk({room.topLeft() + QPointF(index % columns * size.width(), row * size.height()), size},
                         room.height() * 0.01),
                  picture, Colors::light());
        ++index;
    }

    const QRectF words = room.adjusted(split + room.width() * 0.02, 0, 0, 0);
    drawFitted(band(words, 0, 0.42), RoomWords::claimant(claim), room.height() * 0.13, look.text);
    const QRectF panel = band(words, 0.46, 0.44);
    const auto decision = static_cast<std::size_t>(claim.decision);
    fillRounded(painter, panel, room.height() * 0.03, std::array{look.plate, look.gold, look.red}.at(decision));
    drawFitted(shrunk(panel, room.height() * 0.03), RoomWords::verdict(claim, view.isLettered), room.height() * 0.2,
               std::array{look.text, look.onGold, QColor(Qt::white)}.at(decision));
}

void RoomPainter::paintWinners(const QRectF& room) const
{
    fillRounded(painter, room, room.height() * 0.06, look.gold);
    const QRectF inside = shrunk(room, room.height() * 0.04);
    drawFitted(band(inside, 0, 0.42), RoomWords::tr("Bingo!"), room.height() * 0.32, look.onGold);
    // No line may end between "Card" and its number.
    static const QRegularExpression beforeNumber(" (?=\\d)");
    drawFitted(band(inside, 0.42, 0.58),
               RoomWords::winners(view.game.winners).replace(beforeNumber, QChar(QChar::Nbsp)), room.height() * 0.24,
               look.onGold);
}

} // namespace bingo::ui
