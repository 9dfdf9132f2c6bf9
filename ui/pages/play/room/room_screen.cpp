#include "ui/pages/play/room/room_screen.h"

#include "ui/document/words.h"
#include "ui/pages/play/room/room_control.h"
#include "ui/pages/play/room/room_painter.h"
#include "ui/toolkit/style/pictures.h"

namespace bingo::ui {

RoomScreen::RoomScreen(RoomControl& room, QWidget* parent)
    : QWidget(parent)
    , m_room(room)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_countdown.setInterval(std::chrono::milliseconds(250));
    connect(&m_countdown, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&m_ways, &WayCycle::changed, this, qOverload<>(&QWidget::update));
    connect(&room, &RoomControl::changed, this, &RoomScreen::refresh);
    refresh();
}

void RoomScreen::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const RoomLook look = m_room.look();
    painter.fillRect(rect(), look.ground);
    const Calls& calls = m_room.page().calls;
    RoomPainter{painter,
                m_room.page(),
                look,
                font(),
                m_logo,
                m_ways.way(),
                calls.empty() ? QString() : m_room.nicknameOf(calls.back()),
                m_room.invitationOnShow()}
        .paint(viewRect());
}

void RoomScreen::refresh()
{
    const RoomPage& page = m_room.page();
    m_logo = pictures::decode(page.event.logo);
    m_ways.setPattern(std::get_if<Pattern>(&page.goal));
    if (page.screen == Screen::Interval)
        m_countdown.start();
    else
        m_countdown.stop();
    setAccessibleName(toQString(page.title));
    const Invitation* invitation = m_room.invitationOnShow();
    setAccessibleDescription(
        joined({toQString(page.summary()), invitation != nullptr ? invitation->url : QString()}, ". "));
    update();
}

} // namespace bingo::ui
