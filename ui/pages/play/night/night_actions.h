#pragma once

#include "ui/pages/play/night/announcer.h"
#include "ui/pages/play/night/claim_checker.h"
#include "ui/pages/play/night/live_actions.h"
#include "ui/pages/play/night/timed_calling.h"
#include "ui/pages/play/room/flashboard_control.h"
#include "ui/pages/play/room/room_control.h"
#include "ui/pages/play/room/screen_actions.h"

namespace bingo::ui {

class Caller;

/// All the commands for playing before a room, put together.
class NightActions : public ActionGroup {
    Q_OBJECT

public:
    NightActions(const Context& context, Caller& caller, Speaker& speaker);

    void fillCallsMenu(QMenu& menu) const;
    void fillCardsMenu(QMenu& menu) const;
    void fillViewMenu(QMenu& menu);

    [[nodiscard]] QAction* cardsInPlayAction() const { return m_cardsInPlay; }
    /// What the caller should know of the voice and the display.
    [[nodiscard]] QStringList troubles() const;

    RoomControl room;
    Announcer announcer;
    TimedCalling timed;
    ClaimChecker claims;
    LiveActions live;
    ScreenActions screens;
    FlashboardControl flashboard;

signals:
    /// The Play page should come up, with the keyboard in its entry.
    void playPageWanted();
    void doorWanted();
    void troublesChanged();

private:
    void chooseCardsInPlay();

    QAction* m_cardsInPlay;
};

} // namespace bingo::ui
