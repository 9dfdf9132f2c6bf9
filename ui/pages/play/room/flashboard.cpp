#include "ui/pages/play/room/flashboard.h"

#include "ui/pages/play/room/room_control.h"
#include "ui/pages/play/room/room_painter.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QPushButton>
#include <QStyle>

namespace bingo::ui {

Flashboard::Flashboard(RoomControl& room, QWidget* parent)
    : RoomScreen(room, parent)
    , m_leave(makeButton("leaveFlashboard", tr("Leave (F11)")))
{
    setObjectName("flashboard");
    setWindowTitle(tr("Flashboard"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_QuitOnClose, false);
    setAttribute(Qt::WA_NoMousePropagation);
    setMinimumSize(400, 300);
    m_leave->setParent(this);
    m_leave->setProperty("compact", true);
    m_leave->setFocusPolicy(Qt::NoFocus);
    m_leave->hide();
    connect(m_leave, &QPushButton::clicked, this, &Flashboard::closed);
}

void Flashboard::setPrompt(const QString& prompt)
{
    m_prompt = prompt;
    m_leave->setVisible(!prompt.isEmpty());
    update();
}

void Flashboard::paintEvent(QPaintEvent* event)
{
    RoomScreen::paintEvent(event);
    if (m_prompt.isEmpty())
        return;
    QPainter painter(this);
    const RoomLook& look = room().hasLightLook() ? RoomLook::light() : RoomLook::dark();
    const qreal height = strip().height();
    const QRectF line = QRectF(strip()).adjusted(height / 2, 0, m_leave->x() - width() - height / 2, 0);
    painter.fillRect(strip(), look.unlit);
    drawLine(painter, line, m_prompt,
             squeezed(painter, withPixelSize(font(), height * 0.5), m_prompt, line.width(), 0.65), look.text,
             Qt::AlignHCenter);
}

void Flashboard::resizeEvent(QResizeEvent* /*event*/)
{
    const QRect room = strip().adjusted(0, 0, -strip().height() / 4, 0);
    m_leave->setGeometry(
        QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignVCenter, m_leave->sizeHint(), room));
}

void Flashboard::closeEvent(QCloseEvent* /*event*/)
{
    emit closed();
}

QRectF Flashboard::viewRect() const
{
    return m_prompt.isEmpty() ? rect() : rect().adjusted(0, 0, 0, -strip().height());
}

QRect Flashboard::strip() const
{
    const int stripHeight = height() / 20;
    return {0, height() - stripHeight, width(), stripHeight};
}

} // namespace bingo::ui
