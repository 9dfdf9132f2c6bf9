#pragma once

#include "ui/document/context.h"

#include <QTimer>

class QMenu;

namespace bingo::ui {

class Caller;
class FlashboardControl;
class Speaker;

/// The commands for playing before a room: timed and spoken calls, claims, sold cards and the flashboard.
class NightActions : public ActionGroup {
    Q_OBJECT

public:
    static constexpr int usualSeconds = 8;

    /// `history` is Undo and Redo, which work while a claim is checked too.
    NightActions(const Context& context, Caller& caller, Speaker& speaker, QList<QAction*> history);

    void fillCallsMenu(QMenu& menu) const;
    void fillCardsMenu(QMenu& menu) const;
    void fillViewMenu(QMenu& menu) const;

    [[nodiscard]] QAction* claimAction() const { return m_claim; }
    [[nodiscard]] QAction* timedAction() const { return m_timed; }
    [[nodiscard]] QAction* cardsInPlayAction() const { return m_cardsInPlay; }
    [[nodiscard]] QAction* flashboardAction() const;

    void setSecondsBetweenCalls(int seconds);

signals:
    void callEntryWanted();

private:
    void drawOnTimer();
    void checkClaim();
    void chooseCardsInPlay();
    void switchSpeech();
    void respondTo(const LogEntry& entry);

    Caller& m_caller;
    Speaker& m_speaker;
    QList<QAction*> m_history;
    FlashboardControl* m_flashboard;
    QTimer m_timer;
    QAction* m_timed;
    QAction* m_claim;
    QAction* m_speak;
    QAction* m_cardsInPlay;
};

} // namespace bingo::ui
