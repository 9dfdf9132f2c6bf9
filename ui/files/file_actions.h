#pragma once

#include "core/random/random.h"
#include "ui/files/opener.h"

class QMenu;

namespace bingo::ui {

class NewMatchDialog;

/// The commands that start, open, save and close a match.
class FileActions : public ActionGroup {
    Q_OBJECT

public:
    FileActions(const Context& context, MatchKeeper& keeper, Opener& opener, RandomSource random);

    void fillMenu(QMenu& menu);

    [[nodiscard]] QAction* newAction() const { return m_new; }
    [[nodiscard]] QAction* openAction() const { return m_open; }
    [[nodiscard]] QAction* saveAction() const { return m_save; }
    [[nodiscard]] QAction* saveAsAction() const { return m_saveAs; }
    [[nodiscard]] QAction* closeAction() const { return m_close; }
    [[nodiscard]] QAction* pasteAction() const { return m_paste; }
    [[nodiscard]] const QList<QAction*>& exampleActions() const { return m_examples; }

private:
    void startNew();
    void startNight(const NewMatchDialog& choices);
    void start(Match match, const QString& title, FileKind shownAs);
    void fillRecent(QMenu& menu);

    MatchKeeper& m_keeper;
    Opener& m_opener;
    RandomSource m_random;
    QAction* m_new;
    QAction* m_open;
    QAction* m_importCards;
    QAction* m_loadCalls;
    QAction* m_save;
    QAction* m_saveAs;
    QAction* m_restore;
    QAction* m_close;
    QAction* m_paste;
    QList<QAction*> m_examples;
};

} // namespace bingo::ui
