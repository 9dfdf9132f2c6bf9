#include "ui/shell/main_window.h"

#include "core/edit/book_edits.h"
#include "core/model/life.h"
#include "ui/document/guard.h"
#include "ui/document/settings.h"
#include "ui/document/typed_work.h"
#include "ui/pages/door/door_actions.h"
#include "ui/pages/door/door_page.h"
#include "ui/pages/equivalence/deal/deck_actions.h"
#include "ui/pages/equivalence/equivalence_page.h"
#include "ui/pages/odds/odds_page.h"
#include "ui/pages/play/calls/caller.h"
#include "ui/pages/play/night/night_actions.h"
#include "ui/pages/play/play_page.h"
#include "ui/pages/results/results_page.h"
#include "ui/pages/welcome/welcome_page.h"
#include "ui/parts/export/export_actions.h"
#include "ui/parts/files/file_actions.h"
#include "ui/parts/players/card_actions.h"
#include "ui/shell/card_finder.h"
#include "ui/shell/games/game_actions.h"
#include "ui/shell/games/games_panel.h"
#include "ui/shell/held_keys.h"
#include "ui/shell/help/help_actions.h"
#include "ui/shell/history_actions.h"
#include "ui/shell/language_actions.h"
#include "ui/shell/status_display.h"
#include "ui/shell/tool_bar.h"
#include "ui/shell/typed_calls.h"
#include "ui/shell/view_actions.h"
#include "ui/shell/workspace.h"
#include "ui/toolkit/widgets/controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QComboBox>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QTimer>

#include <algorithm>

namespace bingo::ui {

MainWindow::MainWindow(const Services& services, QWidget* parent)
    : QMainWindow(parent)
    , m_document(services.waiter, [this](const Document::Doubt& doubt) { return confirm(doubt); })
    , m_context{m_document, services.prompts, services.waiter, this}
    , m_keeper(new MatchKeeper(m_context))
    , m_opener(new Opener(m_context, *m_keeper))
    , m_fileActions(new FileActions(m_context, *m_keeper, *m_opener, services.random))
    , m_exportActions(new ExportActions(m_context))
    , m_deckActions(new DeckActions(m_context, *m_keeper, services.random))
    , m_gameActions(new GameActions(m_context))
    , m_cardActions(new CardActions(m_context, services.random))
    , m_history(new HistoryActions(m_context))
    , m_caller(new Caller(m_context, services.random))
    , m_nightActions(new NightActions(m_context, *m_caller, services.speaker))
    , m_doorActions(new DoorActions(m_context, services.random))
    , m_games(new GamesPanel(m_document, *m_gameActions))
    , m_workspace(new Workspace(m_games))
    , m_viewActions(new ViewActions(m_context, *m_workspace))
    , m_door(new DoorPage(m_context, *m_doorActions))
    , m_play(new PlayPage(m_document, *m_caller, *m_cardActions, *m_nightActions))
    , m_results(new ResultsPage(m_context))
    , m_equivalence(new EquivalencePage(m_context, *m_cardActions, *m_deckActions))
    , m_finder(new CardFinder(m_document))
    , m_screens(new QStackedWidget)
    , m_toolBar(new ToolBar(m_document))
{
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    new HeldKeys(this);
    new TypedWorkGuard(services.prompts, this);
    buildPages();
    buildMenus();
    buildToolBar();
    restoreOrChooseSize();
    connect(&m_document, &Document::replaced, this, &MainWindow::showMatchOrWelcome);
    showMatchOrWelcome();
}

MainWindow::~MainWindow()
{
    // The children refer to the document, which as a member would otherwise go before them.
    delete takeCentralWidget();
    delete m_nightActions;
    delete m_history;
}

void MainWindow::openFile(const QString& path)
{
    m_opener->openFile(path);
}

void MainWindow::takeUp(const MatchKeeper::Aside& aside)
{
    m_keeper->takeUp(aside);
}

std::optional<MatchKeeper::Aside> MainWindow::closeToReopen()
{
    const auto match = m_context.waiter.isBusy() ? std::nullopt : m_keeper->putAside();
    return match && close() ? match : std::nullopt;
}

bool MainWindow::confirm(const Document::Doubt& doubt)
{
    QWidget* const dialog = QApplication::activeModalWidget();
    return m_context.prompts.ask(dialog != nullptr ? dialog : this, questionAbout(doubt, m_document.match()))
        .has_value();
}

void MainWindow::changeEvent(QEvent* event)
{
    // The user may be back from moving or deleting the file.
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_document.checkFile();
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(!m_context.waiter.isBusy() && m_keeper->close());
    if (event->isAccepted())
        settings::windowGeometry.set(saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QMimeData& dragged = *event->mimeData();
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(dragged.hasUrls() ? dragged.urls().value(0).isLocalFile() : dragged.hasText());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList files;
    for (const QUrl& url : event->mimeData()->urls())
        files << url.toLocalFile();
    files.removeAll(QString());
    // Later, so that a question about the open match does not hold up the program that the drag came from.
    QTimer::singleShot(0, this, [this, files, text = event->mimeData()->text()] {
        if (files.isEmpty())
            m_opener->openPasted(text);
        else
            m_opener->openFiles(files);
    });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::restoreOrChooseSize()
{
    if (restoreGeometry(settings::windowGeometry.get()))
        return;
    // The frame's size is not known before the window is shown.
    const QSize room = screen()->availableSize() - QSize(0, lines(this, 2));
    const QSize usual = QSize(1280, 800) * fontScale(this);
    resize(usual.boundedTo(room));
}

void MainWindow::buildPages()
{
    connect(m_workspace, &Workspace::pageChanged, this, [this](Page* page) {
        m_games->setSummary(page == m_equivalence ? GamesModel::Summary::EquivalentCards : GamesModel::Summary::Result);
        m_games->setTakesFocusOnClick(page != m_play);
        focusPage();
    });
    m_workspace->addPage(m_door, tr("Door"));
    m_viewActions->addPage(m_play, "showPlay", tr("&Play"));
    m_viewActions->addPage(m_results, "showResults", tr("&Results"));
    m_viewActions->addPage(m_equivalence, "showEquivalence", tr("&Equivalence"));
    m_viewActions->addPage(new OddsPage(m_document), "showOdds", tr("&Odds"));
    m_screens->addWidget(new WelcomePage(*m_fileActions, *m_keeper, *m_opener));
    m_screens->addWidget(m_workspace);

    auto* central = new QWidget;
    auto* layout = new QVBoxLayout(central);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new StatusDisplay(m_context, *this, *m_keeper, *m_opener, *m_fileActions));
    layout->addWidget(m_screens, 1);
    setCentralWidget(central);

    connectPages();
    connectDoor();
    connectReports();
}

void MainWindow::connectPages()
{
    const auto showPlay = [this] {
        m_workspace->showPage(m_play);
        focusPage();
    };
    connect(m_opener, &Opener::opened, this, [this, showPlay](FileKind kind) {
        if (kind == FileKind::CallList)
            showPlay();
        else
            focusPage();
    });
    connect(m_opener, &Opener::namesRead, m_cardActions, &CardActions::addList);
    connect(m_caller, &Caller::typed, m_keeper, &MatchKeeper::noteUnenteredCalls);
    connect(new TypedCalls(m_document, m_workspace), &TypedCalls::entryWanted, this, [this, showPlay] {
        // At the door, what is typed is about a sale.
        if (m_workspace->currentPage() != m_door)
            showPlay();
        else if (qobject_cast<QComboBox*>(focusWidget()) == nullptr)
            focusPage();
    });
    connect(m_nightActions, &NightActions::playPageWanted, this, showPlay);
    connect(&m_nightActions->live, &LiveActions::resultsWanted, this, [this] {
        uncoverWindow();
        m_workspace->showPage(m_results);
    });
    connect(&m_document, &Document::logged, this, [this, showPlay](const LogEntry& entry) {
        // The other pages show a call's effect.
        if (entry.kind == LogKind::Call && m_workspace->currentPage() == m_equivalence)
            showPlay();
    });
    connect(m_cardActions, &CardActions::groupRequested, this, [this](Place place) {
        m_workspace->showPage(m_equivalence);
        m_equivalence->revealCard(place);
    });
    connect(m_cardActions, &CardActions::revealRequested, this,
            [this](Place place) { m_workspace->currentPage()->revealCard(place); });
    connect(m_results, &ResultsPage::playRequested, this, [this, showPlay](std::optional<Place> place) {
        showPlay();
        m_cardActions->select(std::nullopt);
        if (place)
            m_play->revealCard(*place);
    });
    connect(m_finder, &CardFinder::found, m_cardActions, &CardActions::revealRequested);
    connect(m_finder, &CardFinder::missed, this, [this](const QString& explanation) { m_context.remark(explanation); });
    connect(m_finder, &CardFinder::dismissed, this, &MainWindow::focusPage);
    connect(&m_document, &Document::gameSwitched, this, [this] {
        // Someone who is arrowing through the list of games keeps the keyboard there.
        if (m_workspace->currentPage() == m_play && !m_games->isAncestorOf(focusWidget()))
            focusPage();
    });
}

void MainWindow::connectDoor()
{
    const auto showDoor = [this] {
        // Under the flashboard, the caller's next ball would go into a field that nobody sees.
        if (!uncoverWindow())
            return;
        m_workspace->showPage(m_door);
        focusPage();
    };
    const auto offerDoor = [this] {
        if (m_workspace->currentPage() == m_door && !deckInBooks(m_document.match()))
            m_workspace->showPage(m_play);
        m_workspace->setOffered(m_door, m_door->isInUse() || m_workspace->currentPage() == m_door);
    };
    connect(m_nightActions, &NightActions::doorWanted, this, showDoor);
    connect(m_doorActions, &DoorActions::doorWanted, this, showDoor);
    connect(&m_document, &Document::logged, this, offerDoor);
    connect(&m_document, &Document::replaced, this, offerDoor);
    connect(m_workspace, &Workspace::pageChanged, this, [this, offerDoor](const Page* page) {
        m_document.setAtDoor(page == m_door);
        offerDoor();
    });
    connect(m_doorActions, &DoorActions::printWanted, m_exportActions, &ExportActions::printCards);
    connect(&m_nightActions->live, &LiveActions::drawWanted, m_doorActions, &DoorActions::drawForPrize);
}

void MainWindow::connectReports()
{
    m_exportActions->offerReports([this] { return m_equivalence->reports(); });
    connect(m_workspace, &Workspace::pageChanged, this, [this](const Page* page) {
        const std::map<const Page*, QString> reports{{m_results, resultsReportName},
                                                     {m_equivalence, EquivalencePage::reportName}};
        m_exportActions->setUsualReport(reports.contains(page) ? reports.at(page) : QString());
    });
    connect(m_fileActions, &FileActions::printWanted, m_exportActions->printAction(), &QAction::trigger);
    connect(m_deckActions, &DeckActions::printRequested, m_exportActions, &ExportActions::printCards);
    connect(m_results, &ResultsPage::printRequested, this, [this] { m_exportActions->printReport(resultsReportName); });
    connect(m_equivalence, &EquivalencePage::printRequested, m_exportActions, &ExportActions::printReport);
    connect(m_results, &ResultsPage::classicReportRequested, this,
            [this] { m_exportActions->showClassicReport(ReportDialog::Kind::Results); });
    connect(m_equivalence, &EquivalencePage::classicReportRequested, this,
            [this] { m_exportActions->showClassicReport(ReportDialog::Kind::EquivalentCards); });
}

void MainWindow::buildMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_fileActions->fillMenu(*file);
    m_exportActions->fillMenu(*file);
    file->addSeparator();
    file->addAction(m_fileActions->closeAction());
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions(m_history->actions());
    edit->addSeparator();
    edit->addAction(m_fileActions->pasteAction());
    QAction* find = edit->addAction(tr("&Find a Card or Player"), QKeySequence::Find, m_finder, [this] {
        m_finder->setFocus();
        m_finder->selectAll();
    });
    find->setEnabled(false);
    connect(&m_document, &Document::replaced, find, [this, find] { find->setEnabled(m_document.isOpen()); });

    QMenu* game = menuBar()->addMenu(tr("&Game"));
    m_gameActions->fillMenu(*game);
    m_nightActions->live.fillMenu(*game);
    QMenu* calls = menuBar()->addMenu(tr("C&alls"));
    m_caller->fillMenu(*calls);
    calls->addAction(m_fileActions->loadCallsAction());
    m_nightActions->fillCallsMenu(*calls);
    QMenu* cards = menuBar()->addMenu(tr("&Cards"));
    m_cardActions->fillMenu(*cards);
    m_nightActions->fillCardsMenu(*cards);
    m_doorActions->fillMenu(*cards);
    m_deckActions->fillMenu(*cards);
    cards->addAction(m_fileActions->importCardsAction());
    QMenu* view = menuBar()->addMenu(tr("&View"));
    m_viewActions->fillMenu(*view);
    auto* languages = new LanguageActions(m_context);
    languages->fillMenu(*view);
    connect(languages, &LanguageActions::newWindowWanted, this, &MainWindow::languageChosen);
    m_nightActions->fillViewMenu(*view);
    (new HelpActions(m_context, *menuBar()))->fillMenu(*menuBar()->addMenu(tr("&Help")));
}

void MainWindow::buildToolBar()
{
    m_toolBar->addGroup({{m_fileActions->openAction(), "open"},
                         {m_fileActions->saveAction(), "save"},
                         {m_exportActions->printAction(), "print"}});
    m_toolBar->addGroup({{m_history->actions().front(), "undo"}, {m_history->actions().back(), "redo"}});
    m_toolBar->addGroup({{m_cardActions->addCardAction(), "add-player"},
                         {m_gameActions->newGameAction(), "new-game"},
                         {m_gameActions->finishAction(), "finish", {Job::Scored}},
                         {m_nightActions->live.programmeAction(), "programme", {Job::Night}},
                         {m_nightActions->cardsInPlayAction(), "cards", {Job::Night}},
                         {m_nightActions->flashboard.toggleAction(), "flashboard", {Job::Night}}});
    m_toolBar->addAtTheEnd(m_finder);
    addToolBar(m_toolBar);
}

void MainWindow::showMatchOrWelcome()
{
    m_screens->setCurrentIndex(m_document.isOpen() ? 1 : 0);
    m_toolBar->setVisible(m_document.isOpen());
    if (const Match& match = m_document.match(); match.job() == Job::CheckCards)
        m_workspace->showPage(m_equivalence);
    else if (m_door->isInUse() && std::ranges::none_of(match.games(), hasOwnPlay))
        m_workspace->showPage(m_door);
    else
        m_workspace->showPage(m_play);
    focusPage();
}

bool MainWindow::uncoverWindow()
{
    const FlashboardControl& flashboard = m_nightActions->flashboard;
    if (flashboard.coversWindow())
        flashboard.toggleAction()->trigger();
    return !flashboard.coversWindow();
}

void MainWindow::focusPage()
{
    if (m_document.isOpen())
        m_workspace->currentPage()->firstFocus()->setFocus();
    else if (QWidget* welcome = m_screens->widget(0))
        welcome->setFocus();
}

} // namespace bingo::ui
