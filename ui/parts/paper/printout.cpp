#include "ui/parts/paper/printout.h"

#include "ui/document/money_words.h"
#include "ui/document/words.h"
#include "ui/parts/cards/board_geometry.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/shape_painter.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

#include <numeric>

namespace bingo::ui {
namespace {

constexpr qreal headingHeight = 130;

/// Returns the room that is left below.
QRectF paintHeading(QPainter& painter, const QRectF& room, const QString& text, const QFont& font)
{
    drawLine(painter, {room.topLeft(), QSizeF(room.width(), headingHeight * 0.7)}, text, withPixelSize(font, 64, true),
             Qt::black);
    return room.adjusted(0, headingHeight, 0, 0);
}

void paintTickBoard(QPainter& painter, const QRectF& room, const Cage& cage, const CallSheet& sheet, const QFont& font)
{
    const BoardGeometry board(cage);
    for (int number = 1; number <= cage.highestBall; ++number) {
        const QRectF box = board.numberRect(room, number);
        const bool called = sheet.callOf(Ball(number)).has_value();
        painter.setPen(QPen(Qt::black, 3));
        painter.setBrush(called ? Qt::black : Qt::white);
        painter.drawRect(box);
        drawCentred(painter, box, QString::number(number), withPixelSize(font, 56, called),
                    called ? Qt::white : Qt::black);
    }
    board.paintRowColours(painter, room);
    for (int row = 0; cage.isLettered && row < board.rows(); ++row)
        drawCentred(painter, board.letterRect(room, row), toQString(cage.letterOf(row)), withPixelSize(font, 72, true),
                    Qt::black);
}

void paintCallBoxes(QPainter& painter, const QRectF& room, const Cage& cage, const Calls& calls, const QFont& font)
{
    constexpr int columns = 10;
    const QSizeF size(room.width() / columns,
                      std::min(180.0, room.height() / Printout::pagesFor(cage.highestBall, columns)));
    for (int call = 0; call < cage.highestBall; ++call) {
        const int row = call / columns;
        const QRectF box(room.topLeft() + QPointF(call % columns * size.width(), row * size.height()), size);
        painter.setPen(QPen(Qt::black, 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box);
        drawLine(painter, {box.left() + 10, box.top() + 4, box.width(), 50}, QString::number(call + 1),
                 withPixelSize(font, 38), Qt::black);
        if (call < std::ssize(calls))
            drawCentred(painter, box.translated(0, 10), Words::ball(calls[call], cage), withPixelSize(font, 64, true),
                        Qt::black);
    }
}

} // namespace

QList<int> Printout::allPages() const
{
    QList<int> pages(pageCount);
    std::iota(pages.begin(), pages.end(), 0);
    return pages;
}

QSizeF Printout::size() const
{
    const QSizeF upright = paper.sizePixels(dotsPerInch);
    return isLandscape ? upright.transposed() : upright;
}

void Printout::print(QPainter& painter, const QRectF& sheet, int index) const
{
    if ((sheet.width() > sheet.height()) == isLandscape)
        return paint(painter, sheet, index);
    painter.save();
    painter.translate(sheet.bottomLeft());
    painter.rotate(-90);
    paint(painter, {{}, sheet.size().transposed()}, index);
    painter.restore();
}

void Printout::paint(QPainter& painter, const QRectF& room, int index) const
{
    const QSizeF size = this->size();
    const QRectF sheet = fitted(size, room);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(sheet.topLeft());
    painter.scale(sheet.width() / size.width(), sheet.width() / size.width());
    paintPage(painter, {{}, size}, index);
    painter.restore();
}

QPageSize usualPaper()
{
    constexpr std::array usingLetter{
        QLocale::Canada,     QLocale::Chile,        QLocale::Colombia,  QLocale::CostaRica, QLocale::ElSalvador,
        QLocale::Guatemala,  QLocale::Mexico,       QLocale::Nicaragua, QLocale::Panama,    QLocale::Philippines,
        QLocale::PuertoRico, QLocale::UnitedStates, QLocale::Venezuela};
    return QPageSize(std::ranges::count(usingLetter, QLocale().territory()) > 0 ? QPageSize::Letter : QPageSize::A4);
}

Printout callSheet(const Match& match, PrizeIndex game, const QString& title, const QPageSize& paper)
{
    const QStringList parts{Words::game(match, game), Words::goal(match.prize(game).goal),
                            MoneyWords::prize(match.prize(game).award, match.accounts().tariff.currency)};
    const Pattern* pattern = match.prize(game).pattern();
    return {paper, 1,
            [title, parts, cage = match.cageOf(game), calls = match.callsOf(game),
             shape = emblemOf(pattern)](QPainter& painter, const QRectF& page, int) {
                const QFont font = painter.font();
                QRectF room = shrunk(page, Printout::margin * 1.4);
                if (!shape.empty())
                    paintShape(painter, {room.right() - 220, room.top(), 220, 220}, shape, Qt::black,
                               QColor(0xe0, 0xe0, 0xe0), cage.format.grid());
                paintHeading(painter, room.adjusted(0, 0, -260, 0), title.isEmpty() ? Words::tr("Call sheet") : title,
                             font);
                drawLine(painter, {room.left(), room.top() + 110, room.width() - 260, 80}, joined(parts, "  ·  "),
                         withPixelSize(font, 50), Qt::black);
                room.adjust(0, 290, 0, 0);
                paintTickBoard(painter, {room.topLeft(), QSizeF(room.width(), 700)}, cage, CallSheet(calls), font);
                room = paintHeading(painter, room.adjusted(0, 780, 0, 0), Words::tr("Calls in order"), font);
                paintCallBoxes(painter, room.adjusted(0, 0, 0, -200), cage, calls, font);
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
    if (pages.isEmpty())
        pages = printout.allPages();

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageLayout({paper.value_or(printout.paper),
                          printout.isLandscape && !paper ? QPageLayout::Landscape : QPageLayout::Portrait,
                          {}});
    writer.setResolution(Printout::dotsPerInch);
    writer.setTitle(title);
    writer.setCreator("Bingo Desk");
    QPainter painter(&writer);
    for (qsizetype done = 0; done < pages.size(); ++done) {
        task.report(done, pages.size());
        if (done > 0)
            writer.newPage();
        printout.print(painter, QRectF(0, 0, writer.width(), writer.height()), pages[done]);
    }
    painter.end();
    return buffer.data().toStdString();
}

} // namespace bingo::ui
