#include "ui/pages/play/room/room_painter.h"

#include "ui/document/words.h"
#include "ui/toolkit/style/drawing.h"

#include <cmath>

namespace bingo::ui {

void RoomPainter::paint(const QRectF& screen) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const qreal margin = std::min(screen.width(), screen.height()) * 0.035;
    const QRectF room = screen.adjusted(margin * 1.4, margin * 0.7, -margin * 1.4, -margin * 0.8);
    if (invitation != nullptr)
        return paintInvitation(room, *invitation);
    switch (page.screen) {
    case Screen::Welcome:
        paintWelcome(room);
        break;
    case Screen::Game:
        page.scores ? paintScoredGame(room, *page.scores) : paintGame(room);
        break;
    case Screen::Interval:
        paintInterval(room);
        break;
    case Screen::Goodbye:
        paintGoodbye(room);
        break;
    }
}

void RoomPainter::paintWelcome(const QRectF& room) const
{
    const qreal top = logo.isNull() ? -0.17 : 0;
    paintLogo(band(room, 0.04, 0.34));
    const bool hasTitle = !page.event.title.empty();
    drawFitted(band(room, top + 0.42, 0.1), hasTitle ? tr("Welcome to") : QString(), room.height() * 0.07, look.dim,
               false);
    drawFitted(band(room, top + 0.52, 0.3), hasTitle ? toQString(page.event.title) : tr("Welcome"),
               room.height() * 0.19, look.heading);
    drawFitted(band(room, 0.82, 0.18), toQString(page.upcoming), room.height() * 0.06, look.text, false);
}

void RoomPainter::paintInvitation(const QRectF& room, const Invitation& invited) const
{
    const qreal height = room.height();
    const qreal side = logo.isNull() ? 0 : height * 0.24;
    paintLogo({room.topLeft(), QSizeF(side, height * 0.16)});
    drawFitted(band(room, 0, 0.16).adjusted(side, 0, -side, 0),
               page.event.title.empty() ? tr("Welcome") : toQString(page.event.title), height * 0.12, look.heading);

    const QRectF middle = band(room, 0.19, 0.66);
    const qreal square = std::min(middle.height(), middle.width() * 0.42);
    paintQrCode(painter, {middle.topLeft(), QSizeF(square, middle.height())}, invited.url);
    const QRectF words = middle.adjusted(square + height * 0.05, 0, 0, 0);
    drawFitted(band(words, 0, 0.2), invited.heading(), height * 0.085, look.text);
    drawWrapped(painter, band(words, 0.22, 0.56), invited.steps(), withPixelSize(font, height * 0.058, false),
                look.text, Qt::AlignLeft);
    drawFitted(band(words, 0.8, 0.2), invited.url, height * 0.075, look.heading);
    drawFitted(band(room, 0.87, 0.13), toQString(page.upcoming), height * 0.055, look.dim, false);
}

void RoomPainter::paintInterval(const QRectF& room) const
{
    paintTitleAndLogo(band(room, 0, 0.14));
    drawFitted(band(room, 0.18, 0.14), tr("Interval"), room.height() * 0.11, look.text);
    const auto left =
        std::chrono::ceil<std::chrono::seconds>(page.intervalEnd - std::chrono::system_clock::now()).count();
    const QString clock = QString("%1:%2").arg(left / 60).arg(left % 60, 2, 10, QChar('0'));
    drawFitted(band(room, 0.32, 0.44), left > 0 ? clock : tr("Please take your seats"),
               room.height() * (left > 0 ? 0.32 : 0.15), look.heading);
    drawFitted(band(room, 0.78, 0.2), toQString(page.upcoming), room.height() * 0.07, look.text, false);
}

void RoomPainter::paintGoodbye(const QRectF& room) const
{
    paintTitleAndLogo(band(room, 0, 0.14));
    const QString thanks = tr("Thank you for playing");
    drawFitted(band(room, 0.15, page.results.empty() ? 0.7 : 0.15), thanks, room.height() * 0.11, look.heading);

    const auto count = static_cast<int>(page.results.size());
    const int columns = count > 4 ? 2 + (count - 1) / 14 : 1;
    const int rows = (count + columns - 1) / columns;
    const QRectF list = band(room, 0.33, 0.67);
    const QSizeF size(list.width() / columns, list.height() / std::max(3, rows));
    for (int index = 0; index < count; ++index) {
        const int column = index / rows;
        const QRectF slot(list.topLeft() + QPointF(column * size.width(), index % rows * size.height()), size);
        const QRectF entry = slot.adjusted(size.width() * 0.03, 0, -size.width() * 0.03, 0);
        const RoomText& result = page.results[index];
        drawFitted(band(entry, 0, 0.36), toQString(result.heading), size.height() * 0.25, look.dim, false);
        drawFitted(band(entry, 0.34, 0.58), toQString(result.text), size.height() * 0.38, look.text);
    }
}

void RoomPainter::paintTitleAndLogo(const QRectF& room) const
{
    const qreal side = logo.isNull() ? 0 : room.height() * 2;
    paintLogo({room.topLeft(), QSizeF(side, room.height())});
    drawFitted(room.adjusted(side, 0, -side, 0), toQString(page.event.title), room.height() * 0.5, look.dim);
}

void RoomPainter::paintLogo(const QRectF& room) const
{
    if (!logo.isNull())
        painter.drawImage(fitted(logo.size(), room), logo);
}

void RoomPainter::drawFitted(const QRectF& room, const QString& text, qreal largest, const QColor& color,
                             bool isBold) const
{
    drawWrapped(painter, room, text, withPixelSize(font, largest, isBold), color);
}

QRectF RoomPainter::band(const QRectF& room, qreal top, qreal height)
{
    return {room.left(), room.top() + top * room.height(), room.width(), height * room.height()};
}

} // namespace bingo::ui
