#pragma once

#include "ui/document/context.h"
#include "ui/pages/play/room/flashboard.h"
#include "ui/pages/play/room/placement.h"

#include <QPointer>
#include <QTimer>

#include <memory>

class QMenu;
class QScreen;

namespace bingo::ui {

class RoomControl;
class ScreenWaker;

/// Puts the flashboard on a display, and keeps it there as displays come and go and the program is started again.
class FlashboardControl : public ActionGroup {
    Q_OBJECT

public:
    FlashboardControl(const Context& context, RoomControl& room);
    ~FlashboardControl() override;

    void fillMenu(QMenu& menu);

    [[nodiscard]] QAction* toggleAction() const { return m_toggle; }
    [[nodiscard]] bool coversWindow() const;

    [[nodiscard]] bool isUnplugged() const;
    /// Shown only while the board covers the caller's window.
    void setGuide(const Flashboard::Guide& guide);

    /// What the caller should know about the display; empty if nothing.
    [[nodiscard]] QString trouble() const;

signals:
    /// The board hides the caller's window, whose call entry must now have the keyboard.
    void covered();
    void troubleChanged();
    void guideButtonClicked(int index);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] Placement placementNow(const QString& wanted, bool insists) const;
    void fillDisplays(QMenu& menu);
    void watchDisplays();
    [[nodiscard]] bool mayUncover() const;
    void switchOnOrOff();
    void resume();
    void remember() const;
    void place(const std::optional<Placement>& placement);
    void coverWindow();
    void uncoverWindow();
    /// Null for an ordinary window.
    void showInOwnWindow(QScreen* screen);

    RoomControl& m_room;
    /// The window owns it too, while it covers that.
    QPointer<Flashboard> m_board;
    std::unique_ptr<ScreenWaker> m_waker;
    QAction* m_toggle;
    /// Nothing while it is off, or in an ordinary window.
    std::optional<Placement> m_placement;
    /// Displays change in several steps, so they are looked at once those have settled.
    QTimer m_settling;
    Flashboard::Guide m_guide;
    bool m_mayFallAsleep = false;
    Qt::WindowStates m_stateBeforeCovering;
};

} // namespace bingo::ui
