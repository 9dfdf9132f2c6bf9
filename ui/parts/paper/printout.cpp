#include "ui/parts/paper/printout.h"

#include "ui/document/money_words.h"
#include "ui/document/words.h"
#include "ui/parts/cards/board_geometry.h"
#include "ui/parts/cards/card_painter.h"
#include "ui/parts/cards/game_pictures.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/shape_painter.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <numeric>

namespace bingo::ui {
namespace {

constexpr qreal headingHeight = 130;

/// Short strokes that point away from each corner, along the lines to cut.
void paintCutMarks(QPainter& painter, const QRectF& piece)
{
    constexpr qreal length = 30;
    painter.setPen(QPen(Qt::black, 2));
    for (const QPointF corner : {piece.topLeft(), piece.topRight(), piece.bottomLeft(), piece.bottomRight()}) {
        painter.drawLine(corner - QPointF(length, 0), corner + QPointF(length, 0));
        painter.drawLine(corner - QPointF(0, length), corner + QPointF(0, length));
    }
}

/// Returns the room that is left below.
QRectF paintHeading(QPainter& painter, const QRectF& room, const QString& text, const QFont& font)
{
    drawLine(painter, {room.topLeft(), QSizeF(room.width(), headingHeight * 0.7)}, text, withPixelSize(font, 64, true),
             Qt::black);
    return room.adjusted(0, headingHeight, 0, 0);
}

void paintTickBoard(QPainter& painter, const QRectF& room, const Deck& deck, const CallSheet& sheet, const QFont& font)
{
    const BoardGeometry board(deck.cage());
    for (int number = 1; number <= deck.highestBall(); ++number) {
        const QRectF box = board.numberRect(room, number);
        const bool called = sheet.callOf(Ball(number)).has_value();
        painter.setPen(QPen(Qt::black, 3));
        painter.setBrush(called ? Qt::black : Qt::white);
        painter.drawRect(box);
        drawCentred(painter, box, QString::number(number), withPixelSize(font, 56, called),
                    called ? Qt::white : Qt::black);
    }
    board.paintRowColours(painter, room);
    for (int row = 0; deck.isLettered() && row < board.rows(); ++row)
        drawCentred(painter, board.letterRect(room, row), QChar(hallLetters[row]), withPixelSize(font, 72, true),
                    Qt::black);
}

void paintCallBoxes(QPainter& painter, const QRectF& room, const Deck& deck, const Calls& calls, const QFont& font)
{
    constexpr int columns = 10;
    const QSizeF size(room.width() / columns,
                      std::min(180.0, room.height() / Printout::pagesFor(deck.highestBall(), columns)));
    for (int call = 0; call < deck.highestBall(); ++call) {
        const int row = call / columns;
        const QRectF box(room.topLeft() + QPointF(call % columns * size.width(), row * size.height()), size);
        painter.setPen(QPen(Qt::black, 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box);
        drawLine(painter, {box.left() + 10, box.top() + 4, box.width(), 40}, QString::number(call + 1),
                 withPixelSize(font, 28), Qt::black);
        if (call < std::ssize(calls))
            drawCentred(painter, box.translated(0, 10), Words::ball(calls[call], deck), withPixelSize(font, 64, true),
                        Qt::black);
    }
}

} // namespace

void Printout::paint(QPainter& painter, const QRectF& room, int index) const
{
    const QSizeF size = paper.sizePixels(dotsPerInch);
    const QRectF sheet = fitted(size, room);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(sheet.topLeft());
    painter.scale(sheet.width() / size.width(), sheet.width() / size.width());
    paintPage(painter, {{}, size}, index);
    painter.restore();
}

Printout cardSheets(std::shared_ptr<const Lineup> cards, const CardSheetOptions& options, const QPageSize& paper)
{
    const int pages = Printout::pagesFor(cards->size(), options.cardsOnPage);
    return {
        paper, pages,
        [cards = std::move(cards), options](QPainter& painter, const QRectF& page, int index) {
            const int columns = options.cardsOnPage > 2 ? 2 : 1;
            const int rows = options.cardsOnPage / columns;
            const QRectF room = shrunk(page, Printout::margin);
            const QSizeF size(room.width() / columns, room.height() / rows);
            for (int slot = 0; slot < options.cardsOnPage; ++slot) {
                const auto place = static_cast<Place>(index * options.cardsOnPage + slot);
                if (place >= cards->size())
                    break;
                const int row = slot / columns;
                const QRectF piece(room.topLeft() + QPointF(slot % columns * size.width(), row * size.height()), size);
                CardPicture picture = plainPicture(*cards, place);
                picture.subtitle = options.title.isEmpty() ? QString() : std::exchange(picture.title, options.title);
                if (picture.format.hasItems())
                    picture.subtitle = Words::tr("%1     Name: ____________________").arg(picture.subtitle).trimmed();
                paintCard(painter, shrunk(piece, 20), picture, Colors::light(), Finish::Paper);
                if (options.hasCutMarks && options.cardsOnPage > 1)
                    paintCutMarks(painter, piece);
            }
        },
        true};
}

Printout callSheet(const Match& match, PrizeIndex game, const QString& title, const QPageSize& paper)
{
    const QStringList parts{Words::game(match, game), Words::goal(match.prize(game).goal),
                            MoneyWords::prize(match.prize(game).award, match.accounts().tariff.currency)};
    const Pattern* pattern = match.prize(game).pattern();
    return {paper, 1,
            [title, parts, deck = match.deck(match.gameOf(game).deck), calls = match.callsOf(game),
             shape = emblemOf(pattern)](QPainter& painter, const QRectF& page, int) {
                const QFont font = painter.font();
                QRectF room = shrunk(page, Printout::margin * 1.4);
                if (!shape.empty())
                    paintShape(painter, {room.right() - 220, room.top(), 220, 220}, shape, Qt::black,
                               QColor(0xe0, 0xe0, 0xe0), deck->grid());
                paintHeading(painter, room.adjusted(0, 0, -260, 0), title.isEmpty() ? Words::tr("Call sheet") : title,
                             font);
                drawLine(painter, {room.left(), room.top() + 110, room.width() - 260, 80}, joined(parts, "  ·  "),
                         withPixelSize(font, 50), Qt::black);
                room.adjust(0, 290, 0, 0);
                paintTickBoard(painter, {room.topLeft(), QSizeF(room.width(), 700)}, *deck, CallSheet(calls), font);
                room = paintHeading(painter, room.adjusted(0, 780, 0, 0), Words::tr("Calls in order"), font);
                paintCallBoxes(painter, room.adjusted(0, 0, 0, -200), *deck, calls, font);
                const QString winners = Words::tr("Winners:");
                const QFont plain = withPixelSize(font, 50);
                drawLine(painter, {room.left(), room.bottom() - 100, room.width(), 100}, winners, plain, Qt::black);
                const qreal indent = QFontMetricsF(plain).horizontalAdvance(winners) + 40;
                painter.drawLine(room.bottomLeft() + QPointF(indent, -25), room.bottomRight() + QPointF(0, -25));
            }};
}

std::string pdfOf(const Printout& printout, const QString& title, const Task& task, QList<int> pages,
                  const std::optional<QPageSize>& paper)
{
    if (pages.isEmpty()) {
        pages.resize(printout.pageCount);
        std::iota(pages.begin(), pages.end(), 0);
    }

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageLayout({paper.value_or(printout.paper), QPageLayout::Portrait, {}});
    writer.setResolution(Printout::dotsPerInch);
    writer.setTitle(title);
    writer.setCreator("Bingo Desk");
    QPainter painter(&writer);
    for (qsizetype done = 0; done < pages.size(); ++done) {
        task.report(done, pages.size());
        if (done > 0)
            writer.newPage();
        printout.paint(painter, QRectF(0, 0, writer.width(), writer.height()), pages[done]);
    }
    painter.end();
    return buffer.data().toStdString();
}

} // namespace bingo::ui
