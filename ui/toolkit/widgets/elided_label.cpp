#include "ui/toolkit/widgets/elided_label.h"

#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QEvent>
#include <QPainter>

namespace bingo::ui {

ElidedLabel::ElidedLabel(const QString& name, QWidget* parent)
    : QLabel(parent)
{
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setIndent(0);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, QLabel::minimumSizeHint().height()};
}

bool ElidedLabel::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(sizeHint().width() > width() ? plainToolTip(text()) : QString());
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    // Layouts round widths down, which must not cost the last letters.
    const QRectF room = QRectF(contentsRect()).adjusted(0, 0, 0.99, 0);
    drawLine(painter, room, text(), squeezed(painter, font(), text(), room.width(), m_leastScale),
             palette().color(foregroundRole()), alignment() & Qt::AlignHorizontal_Mask);
}

} // namespace bingo::ui
