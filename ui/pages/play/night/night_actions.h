#pragma once

#include "ui/pages/play/night/announcer.h"
#include "ui/pages/play/night/desk_actions.h"
#include "ui/pages/play/night/screen_actions.h"
#include "ui/pages/play/night/timed_calling.h"
#include "ui/pages/play/room/flashboard_control.h"
#include "ui/pages/play/room/room_control.h"

namespace bingo::ui {

class CallBar;
class Caller;

/// All the commands for playing before a room, put together.
class NightActions : public ActionGroup {
    Q_OBJECT

public:
    NightActions(const PageContext& context, Caller& caller, CallBar& bar);

    void addCommands(const CommandPlaces& places);

    /// Brings the Play page up, with the keyboard in its entry.
    void goToPlay() { m_navigator.goTo(PageName::Play); }
    /// What the caller should know of the voice and the display.
    [[nodiscard]] QStringList troubles() const;

    RoomControl room;
    Announcer announcer;
    TimedCalling timed;
    DeskActions desk;
    ScreenActions screens;
    FlashboardControl flashboard;

signals:
    void troublesChanged();

private:
    /// There, the sales say which cards are in play.
    [[nodiscard]] bool leadsToDoor() const;
    void chooseCardsInPlay();

    Navigator& m_navigator;
    QAction* m_cardsInPlay;
};

} // namespace bingo::ui
