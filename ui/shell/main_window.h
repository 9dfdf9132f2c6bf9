#pragma once

#include "core/random/random.h"
#include "ui/document/context.h"
#include "ui/parts/files/match_keeper.h"

#include <QMainWindow>

class QStackedWidget;

namespace bingo::ui {

class Caller;
class CardActions;
class CardFinder;
class DeckActions;
class DoorActions;
class DoorPage;
class EquivalencePage;
class ExportActions;
class FileActions;
class GameActions;
class GamesPanel;
class HistoryActions;
class NightActions;
class Opener;
class PlayPage;
class ResultsPage;
class Speaker;
class ToolBar;
class ViewActions;
class Workspace;

/// What the window takes from the outside world, so that tests can stand in for it.
struct Services {
    Prompts& prompts;
    Waiter& waiter;
    Speaker& speaker;
    RandomSource random;
};

/// Puts the pages and the groups of commands together, and does nothing else.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Services& services, QWidget* parent = nullptr);
    ~MainWindow() override;

    void openFile(const QString& path);
    [[nodiscard]] Document& document() { return m_document; }

    /// Returns what the next window takes up, or nothing if this one stays.
    [[nodiscard]] std::optional<MatchKeeper::Aside> closeToReopen();
    void takeUp(const MatchKeeper::Aside& aside);

signals:
    void languageChosen();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] bool confirm(const Document::Doubt& doubt);
    void restoreOrChooseSize();
    void buildPages();
    void connectPages();
    void connectDoor();
    void connectReports();
    void buildMenus();
    void buildToolBar();
    void showMatchOrWelcome();

    /// False if the user keeps the flashboard over it.
    bool uncoverWindow();
    void focusPage();

    Document m_document;
    Context m_context;
    MatchKeeper* m_keeper;
    Opener* m_opener;
    FileActions* m_fileActions;
    ExportActions* m_exportActions;
    DeckActions* m_deckActions;
    GameActions* m_gameActions;
    CardActions* m_cardActions;
    HistoryActions* m_history;
    Caller* m_caller;
    NightActions* m_nightActions;
    DoorActions* m_doorActions;
    GamesPanel* m_games;
    Workspace* m_workspace;
    ViewActions* m_viewActions;
    DoorPage* m_door;
    PlayPage* m_play;
    ResultsPage* m_results;
    EquivalencePage* m_equivalence;
    CardFinder* m_finder;
    QStackedWidget* m_screens;
    ToolBar* m_toolBar;
};

} // namespace bingo::ui
