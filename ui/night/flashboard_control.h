#pragma once

#include "ui/document/context.h"
#include "ui/night/flashboard.h"
#include "ui/night/screen_waker.h"

class QMenu;
class QScreen;
class QShortcut;

namespace bingo::ui {

class Caller;

/// Puts the flashboard on a display and takes it off again.
class FlashboardControl : public ActionGroup {
    Q_OBJECT

public:
    FlashboardControl(const Context& context, Caller& caller);
    ~FlashboardControl() override;

    void fillMenu(QMenu& menu);
    [[nodiscard]] QAction* toggleAction() const { return m_toggle; }
    [[nodiscard]] Flashboard& board() const { return *m_board; }

signals:
    /// The board hides the coordinator's window, whose call entry must now have the keyboard.
    void coversWindow();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Null for an ordinary window.
    [[nodiscard]] QScreen* chosenScreen() const;
    void fillDisplays(QMenu& menu);
    void place();
    void coverWindow();
    void uncoverWindow();
    void showInOwnWindow(QScreen* screen);
    [[nodiscard]] bool coversWindowNow() const { return !m_board->isWindow(); }
    void showPrompt(const QString& text);

    std::unique_ptr<Flashboard> m_board;
    std::unique_ptr<ScreenWaker> m_waker;
    QAction* m_toggle;
    QShortcut* m_escape;
    Qt::WindowStates m_stateBeforeCovering;
};

} // namespace bingo::ui
