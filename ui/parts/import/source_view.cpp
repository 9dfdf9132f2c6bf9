#include "ui/parts/import/source_view.h"

#include "ui/toolkit/style/colors.h"

#include <QPainter>

namespace bingo::ui {

void SourceView::paintOutline(QPainter& painter, const QRectF& outline, bool isLit)
{
    const Colors& colors = Colors::current();
    const QColor color = isLit ? colors.gold : colors.accent;
    QColor wash = color;
    wash.setAlpha(isLit ? 45 : 16);
    painter.setPen(QPen(color, isLit ? 3 : 1.5));
    painter.setBrush(wash);
    painter.drawRoundedRect(outline, 3, 3);
}

void SourceView::paintPointed(QPainter& painter, const QRectF& box)
{
    painter.setPen(QPen(Colors::current().pattern, 2, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
}

} // namespace bingo::ui
