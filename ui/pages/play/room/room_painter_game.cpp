#include "core/night/words.h"
#include "ui/document/words.h"
#include "ui/pages/play/room/claimed_picture.h"
#include "ui/pages/play/room/room_painter.h"
#include "ui/parts/cards/board_geometry.h"
#include "ui/parts/cards/card_painter.h"
#include "ui/parts/cards/item_painter.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/shape_painter.h"

#include <QRegularExpression>

namespace bingo::ui {

void RoomPainter::paintGame(const QRectF& room) const
{
    paintHeader(band(room, 0, 0.13));
    if (page.claim) {
        paintClaim(band(room, 0.15, 0.85));
        return;
    }
    QRectF board = band(room, 0.53, 0.47);
    if (BoardGeometry(page.cage).rows() > cardSide && !page.hasItems) {
        // Nine rows need the whole height, and the rest goes beside them.
        board = band(room, 0.15, 0.85).adjusted(room.width() * 0.42, 0, 0, 0);
        const QRectF side(room.left(), board.top(), room.width() * 0.4, board.height());
        const bool listsPrizes = !page.prizes.empty();
        paintCurrent(band(side, 0, listsPrizes ? 0.38 : 0.48));
        paintEarlier(band(side, listsPrizes ? 0.39 : 0.5, listsPrizes ? 0.22 : 0.28));
        paintGoal(band(side, listsPrizes ? 0.62 : 0.8, listsPrizes ? 0.38 : 0.2));
    } else {
        const bool hasItems = page.hasItems;
        const QRectF top = band(room, 0.15, hasItems ? 0.47 : 0.35);
        const qreal side = std::min(top.height(), top.width() * (hasItems ? 0.18 : 0.26));
        const qreal goal = page.prizes.empty() ? side : top.width() * 0.3;
        const QRectF rest = top.adjusted(0, 0, -goal - side * 0.14, 0);
        paintGoal({top.right() - goal, top.top(), goal, top.height()});
        if (hasItems) {
            board = band(room, 0.65, 0.35);
            paintCurrentItem(rest);
        } else {
            paintCurrent({top.topLeft(), QSizeF(side, top.height())});
            paintEarlier(rest.adjusted(side * 1.14, 0, 0, 0));
        }
    }

    if (!page.winners.empty())
        paintWinners(board);
    else if (page.hasItems)
        paintCalledItems(board);
    else
        paintBoard(board);
}

void RoomPainter::paintHeader(const QRectF& room) const
{
    const qreal size = std::min(room.height() * 0.44, room.width() * 0.036);
    const qreal side = logo.isNull() ? 0 : room.height();
    paintLogo({room.topLeft(), QSizeF(side, side)});
    const QRectF words = room.adjusted(side * 1.2, 0, 0, 0);

    const QString title = joined({toQString(page.title), toQString(page.stakes)}, " · ");
    const QString count = toQString(page.callCount);
    const QFont countFont = withPixelSize(font, size * 0.86);
    // Room for two digits keeps the title still while the count grows.
    const qreal countWidth =
        QFontMetricsF(countFont).horizontalAdvance(count) + size * (page.calls.size() < 10 ? 1 : 0.5);
    const QRectF first = band(words, 0, 0.62).adjusted(0, 0, -countWidth, 0);
    drawLine(painter, first, title, squeezed(painter, withPixelSize(font, size, true), title, first.width(), 0.6),
             look.text);
    drawLine(painter, band(words, 0, 0.62), count, countFont, look.dim, Qt::AlignRight);

    const QRectF second = band(words, 0.6, 0.4);
    const QString bonus = toQString(page.bonus);
    const QString event = toQString(page.event.title);
    const QRectF left = second.adjusted(0, 0, bonus.isEmpty() ? 0 : -second.width() * 0.56, 0);
    const QRectF right = second.adjusted(second.width() * 0.45, 0, 0, 0);
    drawLine(painter, left, event, squeezed(painter, withPixelSize(font, size * 0.66), event, left.width(), 0.6),
             look.dim);
    drawLine(painter, right, bonus,
             squeezed(painter, withPixelSize(font, size * 0.66, true), bonus, right.width(), 0.5), look.heading,
             Qt::AlignRight);
}

void RoomPainter::paintCurrent(const QRectF& room) const
{
    const QRectF ball = fitted({1, 1}, room);
    const qreal side = ball.width();
    const bool hasBall = page.calls.size() > page.wildCount;
    fillRounded(painter, ball, side / 2, hasBall ? look.gold : look.plate);
    if (!hasBall) {
        const QString ready = tr("Ready");
        return drawCentred(painter, ball, ready,
                           squeezed(painter, withPixelSize(font, side * 0.2, true), ready, side * 0.85, 0.5),
                           look.text);
    }
    const QString letter = toQString(page.cage.letterOf(page.calls.back()));
    if (!letter.isEmpty())
        drawCentred(painter, ball.translated(0, -side * 0.27), letter, withPixelSize(font, side * 0.22, true),
                    look.onGold);
    drawCentred(painter, ball.translated(0, letter.isEmpty() ? 0 : side * 0.1),
                QString::number(page.calls.back().number()), withPixelSize(font, side * 0.54, true), look.onGold);
}

void RoomPainter::paintEarlier(const QRectF& room) const
{
    if (paintNotice(room))
        return;
    const auto calls = std::span(page.calls).subspan(page.wildCount);
    const bool hasNickname = !calls.empty() && !nickname.isEmpty();
    if (hasNickname)
        drawFitted(band(room, 0, 0.42), nickname, room.height() * 0.3, look.heading);
    const QRectF row = hasNickname ? band(room, 0.45, 0.55) : room;
    const qreal small = std::min(room.height() * 0.5, room.width() / 2.2);
    QRectF earlier(row.left(), row.center().y() - small / 2, small, small);
    for (auto call = calls.rbegin() + (calls.empty() ? 0 : 1);
         call != calls.rend() && earlier.right() <= room.right() + small * 0.1; ++call) {
        fillRounded(painter, earlier, small / 2, look.plate);
        drawCentred(painter, earlier, toQString(words::ball(*call, page.cage)),
                    withPixelSize(font, small * (page.cage.isLettered ? 0.34 : 0.46), true), look.text);
        earlier.translate(small * 1.14, 0);
    }
}

void RoomPainter::paintGoal(const QRectF& room) const
{
    const qreal share = 1.0 / static_cast<qreal>(std::max<std::size_t>(page.prizes.size(), 3));
    for (int row = 0; const RoomPage::Stakes& prize : page.prizes) {
        QFont line = withPixelSize(font, room.height() * share * 0.7, !prize.isWon);
        line.setStrikeOut(prize.isWon);
        const QString text = toQString(prize.text);
        drawLine(painter, band(room, share * row++, share), text, squeezed(painter, line, text, room.width(), 0.5),
                 prize.isWon ? look.dim : look.heading, Qt::AlignHCenter);
    }
    if (const auto* pattern = std::get_if<Pattern>(&page.goal); pattern != nullptr && page.prizes.empty())
        paintShape(painter, shrunk(room, room.height() * 0.02), way, look.heading, look.plate, pattern->grid());
}

bool RoomPainter::paintNotice(const QRectF& room) const
{
    if (page.notice.empty())
        return false;
    const QString notice = joined({toQString(page.notice.heading), toQString(page.notice.text)}, "\n");
    const bool isCorrection = page.noticeKind == RoomPage::Notice::Correction;
    const qreal gap = room.height() * 0.07;
    const QRectF panel = room.adjusted(0, gap, 0, -gap);
    fillRounded(painter, panel, gap, isCorrection ? look.red : look.text);
    drawFitted(shrunk(panel, gap), notice, panel.height() * 0.3, isCorrection ? Qt::white : look.ground);
    return true;
}

void RoomPainter::paintCurrentItem(const QRectF& room) const
{
    if (paintNotice(room))
        return;
    const Item hidden{.text = {}, .clues = {page.clue}};
    const Item* item = !page.clue.empty() ? &hidden : (page.items.empty() ? nullptr : &page.items.back());
    const QRectF inside = shrunk(room, room.height() * 0.05);
    // Pictures are drawn for white paper.
    const QColor plate = item != nullptr && !item->picture.empty() ? Qt::white : look.gold;
    fillRounded(painter, room, room.height() * 0.06, item != nullptr ? plate : look.plate);
    if (item == nullptr)
        return drawFitted(inside, tr("Ready"), room.height() * 0.2, look.text);
    if (item == &hidden)
        return drawFitted(inside, toQString(item->clue()), room.height() * 0.5, look.onGold);
    if (!item->clue().empty())
        drawFitted(band(inside, 0, 0.28), toQString(item->clue()), room.height() * 0.2, look.onGold, false);
    paintItem(painter, item->clue().empty() ? inside : band(inside, 0.28, 0.72), *item,
              withPixelSize(font, room.height() * 0.5, true), look.onGold);
}

void RoomPainter::paintCalledItems(const QRectF& room) const
{
    constexpr int fewestCells = 12;
    const BoardGeometry board = BoardGeometry::ofItems(std::max(fewestCells, static_cast<int>(page.items.size())));
    for (int place = 0; const Item& item : page.items) {
        const QRectF slot = board.numberRect(room, ++place);
        const QRectF tile = shrunk(slot, slot.height() * 0.04);
        fillRounded(painter, tile, tile.height() * 0.1, look.plate);

        const QRectF inside = shrunk(tile, tile.height() * 0.06);
        const qreal forClue = item.clue().empty() ? 0 : 0.42;
        if (forClue > 0)
            drawWrapped(painter, band(inside, 0, forClue), toQString(item.clue()),
                        withPixelSize(font, tile.height() * 0.3), look.text);
        paintItem(painter, band(inside, forClue, 1 - forClue), item, withPixelSize(font, tile.height() * 0.5, true),
                  look.text);
    }
}

void RoomPainter::paintBoard(const QRectF& room) const
{
    const BoardGeometry board(page.cage);
    const QSizeF pitch = board.numberRect(room, 1).size();
    const qreal side = std::min(pitch.width(), pitch.height() * (board.columns() > cardSide ? 1.15 : 1.3));
    const NumberSet called(page.calls);

    for (int number = 1; number <= page.cage.highestBall; ++number) {
        const Ball ball(number);
        const QRectF tile = shrunk(board.numberRect(room, number), side * 0.035);
        const QFont digits = withPixelSize(font, side * 0.58, called.contains(ball));
        if (called.contains(ball)) {
            const bool isLatest = ball == page.calls.back() && page.calls.size() > page.wildCount;
            fillRounded(painter, tile, side * 0.1, isLatest ? look.gold : look.text);
            drawCentred(painter, tile, QString::number(number), digits, isLatest ? look.onGold : look.ground);
        } else if (page.skipped.contains(ball)) {
            drawCentred(painter, tile, "·", digits, look.dim);
        } else {
            fillRounded(painter, tile, side * 0.1, look.unlit);
            drawCentred(painter, tile, QString::number(number), digits, look.dim);
        }
        if (page.struckOut.contains(ball)) {
            strokeRounded(painter, tile, side * 0.1, look.red.lighter(130), side * 0.06);
            painter.setPen(QPen(look.red.lighter(130), side * 0.06));
            painter.drawLine(shrunk(tile, side * 0.1).bottomLeft(), shrunk(tile, side * 0.1).topRight());
        }
    }
    board.paintRowColours(painter, room);
    for (int row = 0; page.cage.isLettered && row < board.rows(); ++row)
        drawCentred(painter, board.letterRect(room, row).translated(-side * 0.08, 0),
                    toQString(page.cage.letterOf(row)), withPixelSize(font, side * 0.68, true), look.heading);
}

void RoomPainter::paintClaim(const QRectF& room) const
{
    if (!page.claim)
        return;
    const RoomClaim& claim = *page.claim;
    constexpr std::size_t mostShown = 4;
    const auto cards = std::span(claim.cards).first(std::min(claim.cards.size(), mostShown));
    const bool areWide = page.cage.format.grid().hasBlanks();
    const qreal split = cards.empty() ? 0 : room.width() * (cards.size() == 1 && !areWide ? 0.5 : 0.62);
    const int columns = cards.size() == 1 ? 1 : 2;
    const QSizeF size(split / columns, room.height() / (cards.size() > 2 ? 2 : 1));
    for (int index = 0; const ClaimedCard& card : cards) {

        const int row = index / columns;
        painter.setFont(font);
        paintCard(painter,
                  shrunk({room.topLeft() + QPointF(index % columns * size.width(), row * size.height()), size},
                         room.height() * 0.01),
                  claimedPicture(card, claim.cage), Colors::light());
        ++index;
    }

    const QRectF words = room.adjusted(split + room.width() * 0.02, 0, 0, 0);
    drawFitted(band(words, 0, 0.42), toQString(claim.claimant), room.height() * 0.13, look.text);
    const QRectF panel = band(words, 0.46, 0.44);
    const auto decision = static_cast<std::size_t>(claim.decision);
    fillRounded(painter, panel, room.height() * 0.03, std::array{look.plate, look.gold, look.red}.at(decision));
    drawFitted(shrunk(panel, room.height() * 0.03), toQString(claim.verdict), room.height() * 0.2,
               std::array{look.text, look.onGold, QColor(Qt::white)}.at(decision));
}

void RoomPainter::paintWinners(const QRectF& room) const
{
    fillRounded(painter, room, room.height() * 0.06, look.gold);
    const QRectF inside = shrunk(room, room.height() * 0.04);
    drawFitted(band(inside, 0, 0.42), toQString(page.winners.heading), room.height() * 0.32, look.onGold);
    // No line may end within "Book 4 A", or a holder's name.
    static const QRegularExpression beforeNumber(" (?=\\d|[A-F]\\b|[^()]*\\))");
    drawFitted(band(inside, 0.42, 0.58), toQString(page.winners.text).replace(beforeNumber, QChar(QChar::Nbsp)),
               room.height() * 0.24, look.onGold);
}

} // namespace bingo::ui
