#pragma once

#include "ui/document/context.h"

#include <QTimer>

namespace bingo::ui {

class Announcer;
class Caller;
class RoomControl;

/// Draws a ball every few seconds, counted from when the voice has fallen silent.
/// Anything but a call stops it: a claim, a correction, or another game or screen. A phone's false claim does not.
class TimedCalling : public ActionGroup {
    Q_OBJECT

public:
    TimedCalling(const Context& context, Caller& caller, RoomControl& room, Announcer& announcer);

    [[nodiscard]] QAction* action() const { return m_action; }
    [[nodiscard]] int seconds() const;
    void setSeconds(int seconds);
    void stop();

private:
    void switchOnOrOff();
    void waitForNext();
    void draw();

    Caller& m_caller;
    Announcer& m_announcer;
    QAction* m_action;
    QTimer m_timer;
};

} // namespace bingo::ui
