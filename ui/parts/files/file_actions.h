#pragma once

#include "core/random/random.h"
#include "ui/parts/files/job_offer.h"
#include "ui/parts/files/opener.h"

class QMenu;

namespace bingo::ui {

class NightDialog;

/// The commands that start, open, save and close a match.
class FileActions : public ActionGroup {
    Q_OBJECT

public:
    FileActions(const Context& context, MatchKeeper& keeper, Opener& opener, RandomSource random);

    void fillMenu(QMenu& menu);

    [[nodiscard]] QAction* openAction() const { return m_open; }

    [[nodiscard]] QAction* saveAction() const { return m_save; }
    [[nodiscard]] QAction* saveAsAction() const { return m_saveAs; }
    [[nodiscard]] QAction* closeAction() const { return m_close; }
    [[nodiscard]] QAction* pasteAction() const { return m_paste; }
    [[nodiscard]] QAction* importCardsAction() const { return m_importCards; }
    [[nodiscard]] QAction* loadCallsAction() const { return m_loadCalls; }
    [[nodiscard]] QAction* compareAction() const { return m_compare; }
    [[nodiscard]] QAction* exampleAction(Start start) const { return m_examples.at(static_cast<int>(start)); }

    /// Asks only what that job needs to know.
    void start(Start what);

signals:
    /// New cards are of no use until they are on paper.
    void printWanted();

private:
    void askAndStart();
    void startEmpty(Job job);
    void setUpNight();
    void openExampleWords();
    /// False if the user gave up on the way.
    bool startNight(const NightDialog& choices);
    bool startWithBooks(const Match& night);
    [[nodiscard]] static QString titleOf(const Event& event);
    void startAgain();
    bool start(Match match, Job job, const QString& title, MatchKeeper::Origin origin);
    void fillRecent(QMenu& menu);

    MatchKeeper& m_keeper;
    Opener& m_opener;
    RandomSource m_random;
    QAction* m_new;
    QAction* m_newWords;
    QAction* m_runAgain;
    QAction* m_open;
    QAction* m_importCards;
    QAction* m_loadCalls;
    QAction* m_compare;
    QAction* m_save;
    QAction* m_saveAs;
    QAction* m_restore;
    QAction* m_close;
    QAction* m_paste;
    QList<QAction*> m_examples;
};

} // namespace bingo::ui
