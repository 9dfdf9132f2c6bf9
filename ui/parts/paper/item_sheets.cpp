#include "ui/parts/paper/item_sheets.h"

#include "core/night/playing_order.h"
#include "core/night/words.h"
#include "ui/document/translation.h"
#include "ui/document/words.h"
#include "ui/parts/cards/item_painter.h"
#include "ui/parts/look/card_look.h"
#include "ui/toolkit/style/drawing.h"

#include <QCollator>
#include <QPainter>

namespace bingo::ui {

namespace {

struct PageGrid {
    int columns;
    int rows;
    qreal headHeight = 0;
};

using PaintSlot = std::function<void(QPainter& painter, const QRectF& slot, const Item& item)>;

/// Returns the room beside it.
QRectF paintTickBox(QPainter& painter, const QRectF& slot)
{
    constexpr qreal boxSide = 52;
    strokeRounded(painter, {slot.left(), slot.center().y() - boxSide / 2, boxSide, boxSide}, 4, Qt::black, 3);
    painter.fillRect(QRectF(slot.left(), slot.bottom(), slot.width() - 50, 2), Qt::lightGray);
    return slot.adjusted(boxSide + 30, 4, -50, -4);
}

/// The items go down each column in turn.
Printout itemPages(std::vector<Item> items, PageGrid grid, const QString& title, const QPageSize& paper,
                   PaintSlot paintSlot)
{
    const int onPage = grid.columns * grid.rows;
    const int pages = Printout::pagesFor(std::ssize(items), onPage);
    return {paper, pages,
            [items = std::move(items), grid, onPage, title,
             paintSlot = std::move(paintSlot)](QPainter& painter, const QRectF& page, int index) {
                const QRectF room = shrunk(page, Printout::margin * 1.3);
                const QSizeF size(room.width() / grid.columns, (room.height() - grid.headHeight) / grid.rows);
                drawLine(painter, {room.topLeft(), QSizeF(room.width(), grid.headHeight * 0.7)}, title,
                         withPixelSize(painter.font(), 70, true), Qt::black);
                for (int slot = 0; slot < onPage && index * onPage + slot < std::ssize(items); ++slot) {
                    const int column = slot / grid.rows;
                    paintSlot(painter,
                              {room.topLeft() +
                                   QPointF(column * size.width(), grid.headHeight + slot % grid.rows * size.height()),
                               size},
                              items[index * onPage + slot]);
                }
            },
            true};
}

} // namespace

Printout callersSheet(const CardFormat& format, const QString& title, const QPageSize& paper)
{
    std::vector<Item> items(format.items().begin(), format.items().end());
    QCollator alphabet(Translation::locale().language() == QLocale::C ? QLocale(QLocale::English)
                                                                      : Translation::locale());
    alphabet.setNumericMode(true);
    std::ranges::sort(items, alphabet, [](const Item& item) { return toQString(item.text); });
    const bool hasClues = std::ranges::any_of(items, [](const Item& item) { return !item.clues.empty(); });
    const bool hasPictures = std::ranges::any_of(items, [](const Item& item) { return !item.picture.empty(); });
    // Two lines of a narrow column hold about that many letters.
    constexpr std::size_t mostInColumn = 44;
    const bool isWordy = std::ranges::any_of(items, [](const Item& item) {
        return std::max(item.text.size(), words::joined(item.clues, "  ·  ").size()) > mostInColumn;
    });
    return itemPages(
        std::move(items), {isWordy ? 1 : 2, hasPictures || isWordy ? 15 : 25, 170},
        title.isEmpty() ? Words::tr("Caller's sheet") : title, paper,
        [hasClues](QPainter& painter, const QRectF& slot, const Item& item) {
            const QFont font = withPixelSize(painter.font(), 48);
            QRectF room = paintTickBox(painter, slot);
            if (!item.picture.empty()) {
                paintItem(painter, {room.topLeft(), QSizeF(room.height(), room.height())},
                          {.text = item.text, .picture = item.picture, .hidesText = true}, font, Qt::black);
                room.setLeft(room.left() + room.height() + 20);
            }
            const qreal split = hasClues ? room.width() * 0.42 : room.width();
            drawWrapped(painter, {room.topLeft(), QSizeF(split, room.height())}, toQString(item.text),
                        withPixelSize(font, 48, true), Qt::black, Qt::AlignLeft, CardLook::leastType);
            if (hasClues)
                drawWrapped(painter, room.adjusted(split + 16, 0, 0, 0), toQString(words::joined(item.clues, "  ·  ")),
                            font, Qt::black, Qt::AlignLeft, CardLook::leastType);
        });
}

Printout playingOrderSheets(const Match& match, const QString& title, const QPageSize& paper)
{
    std::vector<Printout> rounds;
    int pages = 0;
    for (PrizeIndex game = 0; game < match.prizeCount(); game = match.positionOf(game).ofGame.end) {
        std::vector<Item> songs;
        for (const Ball ball : playingOrder(match, game))
            songs.push_back({std::to_string(songs.size() + 1), {match.deckOf(game).format().item(ball)->text}});
        const PageGrid grid{songs.size() > 30 ? 2 : 1, 30, 170};
        const QString heading = joined({title, Words::tr("Playing order for round %1").arg(rounds.size() + 1)}, " · ");
        rounds.push_back(itemPages(
            std::move(songs), grid, heading, paper, [](QPainter& painter, const QRectF& slot, const Item& song) {
                const QRectF room = paintTickBox(painter, slot);
                const QFont font = withPixelSize(painter.font(), 48);
                drawLine(painter, room, toQString(song.text), withPixelSize(font, 48, true), Qt::black);
                drawWrapped(painter, room.adjusted(100, 0, 0, 0), toQString(song.clue()), font, Qt::black,
                            Qt::AlignLeft, CardLook::leastType);
            }));
        pages += rounds.back().pageCount;
    }
    return {paper, pages,
            [rounds = std::move(rounds)](QPainter& painter, const QRectF& page, int index) {
                auto round = rounds.begin();
                for (; index >= round->pageCount; ++round)
                    index -= round->pageCount;
                round->paintPage(painter, page, index);
            },
            true};
}

Printout slipSheets(const CardFormat& format, const QPageSize& paper)
{
    return itemPages({format.items().begin(), format.items().end()}, {3, 8}, {}, paper,
                     [](QPainter& painter, const QRectF& slot, const Item& item) {
                         painter.setPen(QPen(Qt::gray, 2, Qt::DashLine));
                         painter.setBrush(Qt::NoBrush);
                         painter.drawRect(slot);
                         QRectF room = shrunk(slot, 30);
                         const QFont large = withPixelSize(painter.font(), 100, true);
                         if (!item.clues.empty()) {
                             drawWrapped(painter, room.adjusted(0, 0, 0, -room.height() * 0.4), toQString(item.clue()),
                                         large, Qt::black, Qt::AlignHCenter, CardLook::leastType);
                             room.setTop(room.top() + room.height() * 0.6);
                         }
                         paintItem(painter, room, {.text = item.text, .picture = item.picture, .artist = item.artist},
                                   item.clues.empty() ? large : withPixelSize(large, 56), Qt::black);
                     });
}

} // namespace bingo::ui
