#include "ui/files/file_actions.h"

#include "core/deal/examples.h"
#include "core/deal/fair_deck.h"
#include "core/edit/new_matches.h"
#include "core/edit/note_edits.h"
#include "core/io/pattern_text.h"
#include "ui/document/settings.h"
#include "ui/document/words.h"
#include "ui/files/drafts.h"
#include "ui/files/new_match_dialog.h"
#include "ui/programme/night_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/words/word_game_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace bingo::ui {

FileActions::FileActions(const Context& context, MatchKeeper& keeper, Opener& opener, RandomSource random)
    : ActionGroup(context)
    , m_keeper(keeper)
    , m_opener(opener)
    , m_random(std::move(random))
{
    const auto withFiles = [this](const QString& title, auto read) {
        return [this, title, read] {
            if (const QStringList paths = this->context().prompts.filesToOpen(this->context().window, title);
                !paths.isEmpty())
                read(paths);
        };
    };
    m_new = addAction({"newMatch", tr("&New…"), Needs::Nothing, QKeySequence::New}, [this] { askAndStart(); });
    m_newWords =
        addAction({"newWordGame", tr("New &Word or Picture Bingo…"), Needs::Nothing}, [this] { setUpWordGame(); });
    m_open = addAction(
        {"open", tr("&Open…"), Needs::Nothing, QKeySequence::Open},
        withFiles(tr("Open games or cards"), [this](const QStringList& paths) { m_opener.openFiles(paths); }));
    m_importCards =
        addAction({"importCards", tr("&Import Cards…"), Needs::Nothing, Qt::CTRL | Qt::Key_I},
                  withFiles(tr("Import cards"), [this](const QStringList& paths) { m_opener.importCards(paths); }));
    m_loadCalls = addAction({"loadCalls", tr("&Load Calls…"), Needs::EditableMatch, Qt::CTRL | Qt::Key_L}, [this] {
        if (const QString path = this->context().prompts.fileToOpen(this->context().window, tr("Load calls"));
            !path.isEmpty())
            m_opener.loadCalls(path);
    });
    m_save = addAction({"save", tr("&Save"), Needs::OpenMatch, QKeySequence::Save}, [this] { m_keeper.save(); });
    m_saveAs = addAction({"saveAs", tr("Save &As…"), Needs::OpenMatch, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                         [this] { m_keeper.saveAs(); });
    m_restore =
        addAction({"restoreBackup", tr("Restore a &Backup…"), Needs::Nothing}, [this] { m_opener.restoreBackup(); });
    m_close =
        addAction({"closeMatch", tr("&Close"), Needs::OpenMatch, Qt::CTRL | Qt::Key_W}, [this] { m_keeper.close(); });
    m_paste = addAction({"paste", tr("&Paste Games, Cards or Calls"), Needs::Nothing, QKeySequence::Paste},
                        [this] { m_opener.openPasted(QGuiApplication::clipboard()->text()); });
    const auto openExampleNight = [this] {
        start(exampleNight(), Job::Night, tr("Example night"), MatchKeeper::Origin::Repeatable);
    };
    m_examples << addAction({"exampleScript", tr("&Scored Games"), Needs::Nothing},
                            [this] { m_opener.openExample(":/examples/script.txt", tr("Example games")); })
               << addAction({"exampleNight", tr("Bingo &Night"), Needs::Nothing}, openExampleNight)
               << addAction({"exampleCards", tr("&Cards to Check"), Needs::Nothing}, [this] {
                      start(exampleBox(), Job::CheckCards, tr("Example cards"), MatchKeeper::Origin::Repeatable);
                  });
    m_open->setIconText(tr("Open"));
}

void FileActions::fillMenu(QMenu& menu)
{
    menu.addActions({m_new, m_newWords, m_open});
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recentMenu");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    menu.addAction(m_restore);
    menu.addMenu(tr("Exa&mples"))->addActions(m_examples);
    menu.addSeparator();
    menu.addActions({m_importCards, m_loadCalls});
    menu.addSeparator();
    menu.addActions({m_save, m_saveAs});
}

void FileActions::start(Job job)
{
    if (job == Job::Night)
        setUpNight();
    else
        startEmpty(job);
}

void FileActions::askAndStart()
{
    NewMatchDialog dialog(Job::Scored, context().window);
    if (dialog.exec() == QDialog::Rejected)
        return;
    if (dialog.wantsExample())
        exampleAction(dialog.job())->trigger();
    else
        start(dialog.job());
}

void FileActions::startEmpty(Job job)
{
    if (job == Job::Scored)
        start(matchForCards(Deck(highestScoredBall)), job, tr("Scored games"), MatchKeeper::Origin::Empty);
    else
        start(matchOf(Deck(highestHallBall), parsePattern("four-corners")), job, tr("Cards to check"),
              MatchKeeper::Origin::Empty);
}

void FileActions::setUpNight()
{
    NightDialog dialog(NightDialog::Purpose::Start, Programme::suggested(), context());
    runUntilDone(dialog, [&] {
        bool isStarted = false;
        context().attempt(tr("The night was not started"), [&] { isStarted = startNight(dialog); });
        return isStarted;
    });
}

bool FileActions::startNight(const NightDialog& choices)
{
    Programme programme = choices.programme();
    const CardFormat format(choices.grid());
    std::optional<Deck> deck;
    if (choices.cards() == NightDialog::Cards::None) {
        deck = Deck(format.usualHighestBall(), {}, format);
    } else if (choices.cards() == NightDialog::Cards::New) {
        deck = context().waiter.waitFor(
            tr("Making the cards…"), [&, count = choices.cardCount(), seed = m_random()](const Task& task) {
                return fairestDeck({count, CardKind::inFormat(format), programme.patterns(), seed}, task);
            });
    } else if (const QStringList paths = context().prompts.filesToOpen(context().window, tr("Read the night's cards"));
               !paths.isEmpty()) {
        deck = m_opener.readDeck(paths);
    }
    if (!deck)
        return false;
    if (deck->grid() != choices.grid())
        programme = programme.convertedTo(deck->grid());
    const bool holdsWork = deck->size() > 0 || programme != Programme::suggested();
    return start(nightOf(std::move(*deck), programme), Job::Night,
                 programme.event.title.empty() ? tr("Bingo night") : toQString(programme.event.title),
                 holdsWork ? MatchKeeper::Origin::Unique : MatchKeeper::Origin::Empty);
}

void FileActions::setUpWordGame()
{
    WordGameDialog dialog(context(), m_random());
    const int outcome = runUntilDone(dialog, [&] {
        bool isStarted = false;
        context().attempt(tr("The cards were not made"), [&] {
            Deck deck = dialog.makeDeck();
            Programme programme = Programme::suggestedFor(deck.grid(), true);
            programme.event.title = dialog.title().toStdString();
            isStarted =
                start(nightOf(std::move(deck), programme), Job::Night,
                      dialog.title().isEmpty() ? tr("Word bingo") : dialog.title(), MatchKeeper::Origin::Unique);
        });
        return isStarted;
    });
    if (outcome != QDialog::Rejected)
        emit printWanted();
}

bool FileActions::start(Match match, Job job, const QString& title, MatchKeeper::Origin origin)
{
    bool isStarted = false;
    context().attempt(tr("“%1” was not started").arg(title),
                      [&] { isStarted = m_keeper.start(withJob(std::move(match), job), title, origin); });
    return isStarted;
}

void FileActions::fillRecent(QMenu& menu)
{
    menu.clear();
    for (const QString& path : drafts::resumable() + settings::recentFiles.get()) {
        const QString title = withoutMnemonics(drafts::titleOf(path));
        QAction* action = menu.addAction(drafts::isDraft(path) ? tr("%1 (kept with no name)").arg(title) : title);
        action->setStatusTip(drafts::isDraft(path) ? QString() : path);
        connect(action, &QAction::triggered, this, [this, path] { m_opener.openFile(path); });
    }
    if (menu.isEmpty())
        menu.addAction(tr("Nothing yet"))->setEnabled(false);
}

} // namespace bingo::ui
