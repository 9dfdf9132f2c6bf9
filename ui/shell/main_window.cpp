#include "ui/shell/main_window.h"

#include "ui/document/settings.h"
#include "ui/document/typed_work.h"
#include "ui/pages/door/door_page.h"
#include "ui/pages/equivalence/equivalence_page.h"
#include "ui/pages/odds/odds_page.h"
#include "ui/pages/phones/phones_page.h"
#include "ui/pages/play/play_page.h"
#include "ui/pages/results/results_page.h"
#include "ui/pages/text/text_page.h"
#include "ui/pages/tool_bar.h"
#include "ui/pages/welcome/welcome_page.h"
#include "ui/pages/words/words_page.h"
#include "ui/parts/export/export_actions.h"
#include "ui/parts/files/file_actions.h"
#include "ui/parts/phones/phone_control.h"
#include "ui/parts/players/card_actions.h"
#include "ui/shell/card_finder.h"
#include "ui/shell/games/game_actions.h"
#include "ui/shell/games/games_panel.h"
#include "ui/shell/held_keys.h"
#include "ui/shell/help/help_actions.h"
#include "ui/shell/history_actions.h"
#include "ui/shell/language_actions.h"
#include "ui/shell/mistake_notice.h"
#include "ui/shell/shout_notice.h"
#include "ui/shell/status_display.h"
#include "ui/shell/view_actions.h"
#include "ui/shell/workspace.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QTimer>

namespace bingo::ui {

/// What belongs to no one page. The window owns these as their parent, and needs them only while it is made.
struct MainWindow::Parts {
    FileActions* files;
    ExportActions* exports;
    CardActions* cards;
    GameActions* games;
    HistoryActions* history;
    Workspace* workspace;
    ViewActions* view;
    ToolBar* tools;
};

MainWindow::MainWindow(Document& document, const Services& services, QWidget* parent)
    : QMainWindow(parent)
    , m_context{document, services.prompts, services.waiter, this}
    , m_keeper(new MatchKeeper(m_context))
    , m_opener(new Opener(m_context, *m_keeper))
{
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    new HeldKeys(this);
    new TypedWorkGuard(services.prompts, this);

    auto* games = new GameActions(m_context);
    auto* workspace = new Workspace(document, new GamesPanel(document, *games));
    const Parts parts{.files = new FileActions(m_context, *m_keeper, *m_opener, services.random),
                      .exports = new ExportActions(m_context),
                      .cards = new CardActions(m_context, services.random),
                      .games = games,
                      .history = new HistoryActions(m_context),
                      .workspace = workspace,
                      .view = new ViewActions(m_context, *workspace),
                      .tools = new ToolBar(document)};
    addPages(parts, services);
    addCommands(parts);
    addScreens(parts);
    restoreOrChooseSize();
}

void MainWindow::addPages(const Parts& parts, const Services& services)
{
    Workspace* const workspace = parts.workspace;
    auto* phones = new PhoneControl(m_context, services.network);
    const PageContext shared{m_context, *workspace, *parts.cards,     *parts.exports,
                             *m_keeper, *phones,    services.speaker, services.random};
    auto* words = new WordsPage(shared);
    workspace->addPage(PageName::Words, words, tr("Words"));
    workspace->addPage(PageName::Door, new DoorPage(shared), tr("Door"));
    parts.view->addPage(PageName::Play, new PlayPage(shared), "showPlay", tr("&Play"));
    parts.view->addPage(PageName::Results, new ResultsPage(shared), "showResults", tr("&Results"));
    parts.view->addPage(PageName::Equivalence, new EquivalencePage(shared), "showEquivalence", tr("&Equivalence"));
    parts.view->addPage(PageName::Odds, new OddsPage(document()), "showOdds", tr("&Odds"));
    parts.view->addPage(PageName::Text, new TextPage(shared, parts.files->compareAction()), "showText", tr("Te&xt"));
    workspace->addPage(PageName::Phones, new PhonesPage(shared), tr("Phones"));

    connect(workspace, &Workspace::pageChanged, parts.exports,
            [parts] { parts.exports->setUsualReport(parts.workspace->currentPage()->usualReport()); });
    connect(phones, &PhoneControl::changed, parts.exports,
            [parts, phones] { parts.exports->offerSign(phones->invitation()); });
    connect(parts.cards, &CardActions::revealRequested, workspace, &Workspace::revealCard);
    connect(parts.files, &FileActions::printWanted, parts.exports->printAction(), &QAction::trigger);
    connect(parts.cards, &CardActions::wordPlayersWanted, words, &WordsPage::addPlayers);
    connect(m_opener, &Opener::wordsRead, words, &WordsPage::addWords);
    connect(m_opener, &Opener::namesRead, parts.cards, &CardActions::addList);
    connect(m_opener, &Opener::differenceChosen, workspace, [this, workspace] {
        workspace->goTo(document().match().job() == Job::CheckCards ? PageName::Equivalence : PageName::Play);
    });
    connect(m_opener, &Opener::opened, workspace, [workspace](FileKind kind) {
        workspace->goTo(kind == FileKind::CallList ? PageName::Play : workspace->current());
    });
}

void MainWindow::addCommands(const Parts& parts)
{
    auto* finder = new CardFinder(m_context, *parts.workspace);

    QMenu* file = menuBar()->addMenu(tr("&File"));
    parts.files->fillMenu(*file);
    parts.exports->fillMenu(*file);
    file->addSeparator();
    file->addAction(parts.files->closeAction());
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions(parts.history->actions());
    edit->addSeparator();
    edit->addActions({parts.files->pasteAction(), finder->findAction()});

    const CommandPlaces places{*menuBar()->addMenu(tr("&Game")), *menuBar()->addMenu(tr("C&alls")),
                               *menuBar()->addMenu(tr("&Cards")), *menuBar()->addMenu(tr("&View")), *parts.tools};
    parts.games->fillMenu(places.game);
    parts.cards->fillMenu(places.cards);
    parts.view->fillMenu(places.view);
    auto* languages = new LanguageActions(m_context);
    languages->fillMenu(places.view);
    connect(languages, &LanguageActions::newWindowWanted, this, &MainWindow::languageChosen);

    places.tools.addTools({{parts.files->openAction(), "open"},
                           {parts.files->saveAction(), "save"},
                           {parts.exports->printAction(), "print"}});
    places.tools.addSeparator();
    places.tools.addTools({{parts.history->actions().front(), "undo"}, {parts.history->actions().back(), "redo"}});
    places.tools.addSeparator();
    places.tools.addTools({{parts.cards->addCardAction(), "add-player"},
                           {parts.games->newGameAction(), "new-game"},
                           {parts.games->finishAction(), "finish", {Job::Scored}}});

    for (Page* page : parts.workspace->pages())
        page->addCommands(places);

    places.calls.addSeparator();
    places.calls.addAction(parts.files->loadCallsAction());
    places.cards.addActions({parts.exports->designAction(), parts.files->importCardsAction()});
    places.tools.addAtTheEnd(finder);
    (new HelpActions(m_context, *menuBar()))->fillMenu(*menuBar()->addMenu(tr("&Help")));
}

void MainWindow::addScreens(const Parts& parts)
{
    auto* welcome = new WelcomePage(*parts.files, *m_keeper, *m_opener);
    auto* screens = new QStackedWidget;
    screens->addWidget(welcome);
    screens->addWidget(parts.workspace);
    // Notices take their room from the page, and do not make the window taller.
    screens->setMinimumHeight(lines(this, 20));

    auto* central = new QWidget;
    auto* layout = new QVBoxLayout(central);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new StatusDisplay(m_context, *this, *m_keeper, *m_opener, *parts.files));
    layout->addWidget(new MistakeNotice(document(), *parts.workspace));
    layout->addWidget(new ShoutNotice(document(), *parts.workspace));
    layout->addWidget(screens, 1);
    setCentralWidget(central);
    addToolBar(parts.tools);

    const auto showMatchOrWelcome = [this, parts, screens, welcome] {
        screens->setCurrentIndex(document().isOpen() ? 1 : 0);
        parts.tools->setVisible(document().isOpen());
        parts.workspace->goToFirstPage();
        if (!document().isOpen())
            welcome->setFocus();
    };
    connect(&document(), &Document::replaced, screens, showMatchOrWelcome);
    showMatchOrWelcome();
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

void MainWindow::changeEvent(QEvent* event)
{
    // The user may be back from moving or deleting the file.
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        document().checkFile();
        m_keeper->text().lookAtFile();
    }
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
    if (!restoreGeometry(settings::windowGeometry.get()))
        resize(QSize(1280, 800) * fontScale(this));
    // The screen may have become smaller since. The frame's size is not known before the window is shown.
    const QRect room = screen()->availableGeometry().adjusted(0, lines(this, 1.6), 0, -lines(this, 0.4));
    if (!isMaximized() && !isFullScreen() && size().boundedTo(room.size()) != size())
        setGeometry(QRect(room.topLeft(), size().boundedTo(room.size())));
}

} // namespace bingo::ui
