#include "ui/parts/import/source_view.h"

#include "ui/document/words.h"
#include "ui/toolkit/style/colors.h"

#include <QPainter>

namespace bingo::ui {

void SourceView::paintOutline(QPainter& painter, const QRectF& outline, const Label* label, bool isLit)
{
    const Colors& colors = Colors::current();
    const QColor color = isLit ? colors.gold : colors.accent;
    QColor wash = color;
    wash.setAlpha(isLit ? 45 : 16);
    painter.setPen(QPen(color, isLit ? 3 : 1.5));
    painter.setBrush(wash);
    painter.drawRoundedRect(outline, 3, 3);
    if (label == nullptr)
        return;

    const QString text =
        painter.fontMetrics().elidedText(toQString(label->text()), Qt::ElideRight, qRound(outline.width()));
    QRectF tag(0, 0, painter.fontMetrics().horizontalAdvance(text) + 8, painter.fontMetrics().height());
    tag.moveCenter({outline.right() - tag.width() / 2 + 4, outline.bottom() + tag.height() / 4});
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(tag, 3, 3);
    painter.setPen(isLit ? colors.onGold : colors.onAccent);
    painter.drawText(tag, Qt::AlignCenter, text);
}

void SourceView::paintPointed(QPainter& painter, const QRectF& box)
{
    painter.setPen(QPen(Colors::current().pattern, 2, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
}

} // namespace bingo::ui
