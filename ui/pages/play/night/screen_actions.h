#pragma once

#include "ui/document/context.h"

namespace bingo::ui {

class Caller;
class RoomControl;

/// The commands that choose among the room's four screens.
class ScreenActions : public ActionGroup {
    Q_OBJECT

public:
    ScreenActions(const Context& context, Caller& caller, RoomControl& room);

    /// In the order of Screen.
    [[nodiscard]] const QList<QAction*>& actions() const { return m_actions; }

    /// Of an interval that the programme does not have.
    [[nodiscard]] int intervalMinutes() const { return m_intervalMinutes; }
    /// An interval that is on show starts again.
    void setIntervalMinutes(int minutes);

private:
    Caller& m_caller;

    RoomControl& m_room;
    QList<QAction*> m_actions;
    int m_intervalMinutes = 15;
};

} // namespace bingo::ui
