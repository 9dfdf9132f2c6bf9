#include "ui/pages/play/room/screen_actions.h"

#include "ui/pages/play/room/room_control.h"

#include <QActionGroup>

namespace bingo::ui {

ScreenActions::ScreenActions(const Context& context, RoomControl& room)
    : ActionGroup(context)
    , m_room(room)
{
    auto* group = new QActionGroup(this);
    const auto add = [&](Screen screen, const QString& name, const QString& text) {
        const QKeySequence keys(QString("Alt+%1").arg(m_actions.size() + 1));
        m_actions << group->addAction(
            addAction({name, text, Needs::OpenMatch, keys}, [this, screen] { show(screen); }));
        m_actions.back()->setCheckable(true);
    };
    add(Screen::Welcome, "welcomeScreen", tr("&Welcome"));
    add(Screen::Game, "gameScreen", tr("&Game"));
    add(Screen::Interval, "intervalScreen", tr("&Interval"));
    add(Screen::Goodbye, "goodbyeScreen", tr("Good&bye"));

    keepTo({Job::Night}, m_actions);

    const auto markScreen = [this] { m_actions.at(static_cast<int>(m_room.view().screen))->setChecked(true); };
    connect(&room, &RoomControl::changed, this, markScreen);
    markScreen();
}

void ScreenActions::setIntervalMinutes(int minutes)
{
    m_intervalMinutes = minutes;
    if (m_room.view().screen == Screen::Interval)
        m_room.startInterval(std::chrono::minutes(minutes));
}

void ScreenActions::show(Screen screen)
{
    // A countdown that is still running goes on, so a glance at another screen costs the room nothing.
    if (screen == Screen::Interval && m_room.view().intervalEnd <= Room::Clock::now())
        m_room.startInterval(std::chrono::minutes(m_intervalMinutes));
    else
        m_room.show(screen);
}

} // namespace bingo::ui
