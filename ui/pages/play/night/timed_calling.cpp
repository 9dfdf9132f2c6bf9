#include "ui/pages/play/night/timed_calling.h"

#include "core/desk/shouts.h"
#include "ui/document/settings.h"
#include "ui/pages/play/calls/caller.h"
#include "ui/pages/play/night/announcer.h"
#include "ui/pages/play/room/room_control.h"

#include <QAction>
#include <QApplication>

namespace bingo::ui {

TimedCalling::TimedCalling(const Context& context, Caller& caller, RoomControl& room, Announcer& announcer)
    : ActionGroup(context)
    , m_caller(caller)
    , m_announcer(announcer)
    , m_action(addAction({"timedCalling", tr("&Timed Calling"), Needs::EditableMatch, Qt::Key_F6,
                          [&caller] { return caller.drawAction()->isEnabled(); }},
                         [this] { switchOnOrOff(); }))
{
    constexpr int usualSeconds = 8;
    m_action->setCheckable(true);
    m_action->setAutoRepeat(false);
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::seconds(std::max(1, settings::secondsBetweenCalls.get(usualSeconds))));

    connect(&m_timer, &QTimer::timeout, this, &TimedCalling::draw);
    connect(&announcer, &Announcer::fellSilent, this, &TimedCalling::waitForNext);
    // The announcer was connected first, so it has begun to speak by now.
    connect(&room, &RoomControl::happened, this, [this](const std::vector<RoomEvent>& events) {
        if (events.back().kind == RoomEvent::Kind::Other)
            stop();
        else
            waitForNext();
    });
    connect(&document(), &Document::deskChanged, this, [this](Document::Cause cause) {
        const bool isCalling = !document().isNight() || document().match().desk().is<phase::Calling>();
        const bool isHeldUp = cause == Document::Cause::Step && (!isCalling || document().isAsking());
        if (isHeldUp || (m_action->isChecked() && desk::urgentShout(document().match())))
            stop();
    });
    connect(&document(), &Document::gameSwitched, this, [this] {
        if (!document().isNight())
            stop();
    });
    connect(&document(), &Document::gameFinished, this, &TimedCalling::stop);
    connect(&document(), &Document::replaced, this, &TimedCalling::stop);
}

int TimedCalling::seconds() const
{
    return static_cast<int>(std::chrono::duration_cast<std::chrono::seconds>(m_timer.intervalAsDuration()).count());
}

void TimedCalling::setSeconds(int seconds)
{
    settings::secondsBetweenCalls.set(seconds);
    m_timer.setInterval(std::chrono::seconds(seconds));
}

void TimedCalling::switchOnOrOff()
{
    if (!m_action->isChecked())
        return stop();
    document().showLiveGame();
    if (!m_announcer.isSpeaking())
        draw();
}

void TimedCalling::waitForNext()
{
    if (m_action->isChecked() && !m_announcer.isSpeaking())
        m_timer.start();
    else
        m_timer.stop();
}

void TimedCalling::draw()
{
    if (context().waiter.isBusy())
        return waitForNext();
    // With a dialog open the caller is busy, and could not reach Pause.
    if (QApplication::activeModalWidget() != nullptr ||
        !m_caller.send(desk::Draw(), document().isNight() ? Document::Looking::Stays : Document::Looking::Follows)
             .isDone ||
        !m_caller.drawAction()->isEnabled())
        stop();
}

void TimedCalling::stop()
{
    m_timer.stop();
    m_action->setChecked(false);
}

} // namespace bingo::ui
