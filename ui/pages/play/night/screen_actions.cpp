#include "ui/pages/play/night/screen_actions.h"

#include "ui/pages/play/calls/caller.h"
#include "ui/pages/play/room/room_control.h"

#include <QActionGroup>

namespace bingo::ui {

ScreenActions::ScreenActions(const Context& context, Caller& caller, RoomControl& room)
    : ActionGroup(context)
    , m_caller(caller)
    , m_room(room)
{
    auto* group = new QActionGroup(this);
    const auto add = [&](Screen screen, const QString& name, const QString& text) {
        const QKeySequence keys(QString("Alt+%1").arg(m_actions.size() + 1));
        m_actions << group->addAction(addAction({name, text, Needs::OpenMatch, keys}, [this, screen] {
            m_caller.send(desk::ShowScreen{screen, std::chrono::minutes(m_intervalMinutes)}, Document::Looking::Stays);
        }));
        m_actions.back()->setCheckable(true);
    };
    add(Screen::Welcome, "welcomeScreen", tr("&Welcome"));
    add(Screen::Game, "gameScreen", tr("&Game"));
    add(Screen::Interval, "intervalScreen", tr("&Interval"));
    add(Screen::Goodbye, "goodbyeScreen", tr("Good&bye"));

    keepTo({Job::Night}, m_actions);

    const auto markScreen = [this] { m_actions.at(static_cast<int>(m_room.page().screen))->setChecked(true); };
    // A refused change leaves the room as it was, but has moved the mark.
    connect(&document(), &Document::deskChanged, this, markScreen);
    markScreen();
}

void ScreenActions::setIntervalMinutes(int minutes)
{
    m_intervalMinutes = minutes;
    if (m_room.page().screen == Screen::Interval)
        m_caller.send(desk::StartInterval{std::chrono::minutes(minutes)}, Document::Looking::Stays);
}

} // namespace bingo::ui
