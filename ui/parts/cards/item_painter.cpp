#include "ui/parts/cards/item_painter.h"

#include "ui/document/words.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/pictures.h"

#include <QPainter>

namespace bingo::ui {

void paintItem(QPainter& painter, const QRectF& room, const Item& item, const QFont& font, const QColor& color)
{
    QRectF words = room;
    if (!item.picture.empty()) {
        words.setTop(room.bottom() - (item.hidesText ? 0 : room.height() * 0.26));
        pictures::draw(painter, room.adjusted(0, 0, 0, -words.height()), item.picture);
    }
    if (!item.picture.empty() && item.hidesText)
        return;
    // Below this a broken word is easier to read than a smaller one.
    const int leastSize = std::max(std::min(7, font.pixelSize()), font.pixelSize() * 2 / 5);
    const QFont title = item.artist ? withPixelSize(font, font.pixelSize(), true) : font;
    const auto blockFrom = [&](int least) {
        return wrapped(toQString(item.title()), title, words.size(), least, toQString(item.artist.value_or("")));
    };
    const TypeBlock block = blockFrom(leastSize);
    (block.isWhole && block.height() <= words.height() ? block : blockFrom(1)).draw(painter, words, title, color);
}

void paintCalledFrame(QPainter& painter, const QRectF& cell, const QColor& color, const QColor& tick)
{
    const qreal side = cell.width();
    strokeRounded(painter, shrunk(cell, side * 0.027), side * 0.11, color, side * 0.06);
    const QRectF badge(cell.right() - side * 0.38, cell.top() + side * 0.02, side * 0.36, side * 0.36);
    fillRounded(painter, badge, badge.width() / 2, color);
    const auto at = [&badge](qreal x, qreal y) { return badge.topLeft() + QPointF(x, y) * badge.width(); };
    painter.setPen(QPen(tick, side * 0.05, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({at(0.27, 0.53), at(0.44, 0.69), at(0.73, 0.34)}));
}

} // namespace bingo::ui
