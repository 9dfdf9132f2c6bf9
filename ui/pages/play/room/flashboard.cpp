#include "ui/pages/play/room/flashboard.h"

#include "ui/pages/play/room/room_control.h"
#include "ui/pages/play/room/room_painter.h"
#include "ui/toolkit/style/drawing.h"

namespace bingo::ui {

Flashboard::Flashboard(RoomControl& room, QWidget* parent)
    : RoomScreen(room, parent)
{
    setObjectName("flashboard");
    setWindowTitle(tr("Flashboard"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_QuitOnClose, false);
    setAttribute(Qt::WA_NoMousePropagation);
    setMinimumSize(400, 300);
}

void Flashboard::setPrompt(const QString& prompt)
{
    m_prompt = prompt;
    update();
}

void Flashboard::paintEvent(QPaintEvent* event)
{
    RoomScreen::paintEvent(event);
    QPainter painter(this);
    const RoomLook& look = room().hasLightLook() ? RoomLook::light() : RoomLook::dark();
    const QRectF strip(QPointF(0, viewRect().bottom()), QPointF(width(), height()));
    const QRectF line = strip.adjusted(strip.height() / 2, 0, -strip.height() / 2, 0);
    painter.fillRect(strip, look.unlit);
    drawLine(painter, line, m_prompt,
             squeezed(painter, withPixelSize(font(), strip.height() * 0.5), m_prompt, line.width(), 0.65), look.text,
             Qt::AlignHCenter);
}

void Flashboard::closeEvent(QCloseEvent* /*event*/)
{
    emit closed();
}

QRectF Flashboard::viewRect() const
{
    return {0, 0, static_cast<qreal>(width()), height() * (m_prompt.isEmpty() ? 1 : 0.95)};
}

} // namespace bingo::ui
