#include "ui/parts/cards/item_painter.h"

#include "ui/document/words.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/pictures.h"

#include <QPainter>

namespace bingo::ui {

void paintItem(QPainter& painter, const QRectF& room, const Item& item, const QFont& font, const QColor& color)
{
    const QImage picture = item.picture.empty() ? QImage() : pictures::decode(item.picture);
    QRectF words = room;
    if (!picture.isNull()) {
        words.setTop(room.bottom() - (item.hidesText ? 0 : room.height() * 0.26));
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(fitted(picture.size(), room.adjusted(0, 0, 0, -words.height())), picture);
    }
    if (picture.isNull() || !item.hidesText)
        drawWrapped(painter, words, toQString(item.text), font, color);
}

} // namespace bingo::ui
