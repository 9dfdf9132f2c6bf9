#include "ui/parts/files/file_actions.h"

#include "core/again/run_again.h"
#include "core/deal/examples.h"
#include "core/deal/fair_deck.h"
#include "core/edit/book_edits.h"
#include "core/edit/new_matches.h"
#include "core/io/pattern_text.h"
#include "core/source/output_check.h"
#include "core/source/source_text.h"
#include "core/words/word_edits.h"
#include "ui/document/settings.h"
#include "ui/document/words.h"
#include "ui/parts/books/books_dialog.h"
#include "ui/parts/files/drafts.h"
#include "ui/parts/files/new_match_dialog.h"
#include "ui/parts/look/ready_designs.h"
#include "ui/parts/programme/night_dialog.h"
#include "ui/parts/words/example_lists.h"
#include "ui/toolkit/widgets/controls.h"

#include <QClipboard>
#include <QDir>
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
        addAction({"newWordGame", tr("New &Word or Picture Bingo"), Needs::Nothing}, [this] { start(Start::Words); });
    m_runAgain =
        addAction({"runAgain", tr("R&un Again…"), Needs::OpenMatch, {}, [this] { return document().isNight(); }},
                  [this] { startAgain(); });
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
    m_compare = addAction({"compareOutput",
                           tr("Compare wit&h an Output…"),
                           Needs::OpenMatch,
                           {},
                           [this] { return kindOfReport(document().match()).has_value(); }},
                          [this] { m_opener.compareOutput(); });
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
               << addAction({"exampleWords", tr("&Picture Bingo"), Needs::Nothing}, [this] { openExampleWords(); })
               << addAction({"exampleCards", tr("&Cards to Check"), Needs::Nothing}, [this] {
                      start(exampleBox(), Job::CheckCards, tr("Example cards"), MatchKeeper::Origin::Repeatable);
                  });
    keepTo({Job::Night}, {m_runAgain});
    keepTo({Job::Scored, Job::CheckCards}, {m_compare});
    m_open->setIconText(tr("Open"));
}

void FileActions::fillMenu(QMenu& menu)
{
    menu.addActions({m_new, m_newWords, m_runAgain, m_open});
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recentMenu");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    menu.addAction(m_restore);
    menu.addMenu(tr("Exa&mples"))->addActions(m_examples);
    menu.addSeparator();
    menu.addActions({m_importCards, m_loadCalls, m_compare});
    menu.addSeparator();
    menu.addActions({m_save, m_saveAs});
}

void FileActions::start(Start what)
{
    if (what == Start::Night)
        setUpNight();
    else if (what == Start::Words)
        start(newWordMatch(m_random()), Job::Night, tr("Word bingo"), MatchKeeper::Origin::Empty);
    else
        startEmpty(what == Start::Scored ? Job::Scored : Job::CheckCards);
}

void FileActions::askAndStart()
{
    NewMatchDialog dialog(context().window);
    if (dialog.exec() == QDialog::Rejected)
        return;
    if (dialog.wantsExample())
        exampleAction(dialog.start())->trigger();
    else
        start(dialog.start());
}

void FileActions::startEmpty(Job job)
{
    if (job == Job::Scored)
        start(emptyScript(), job, tr("Scored games"), MatchKeeper::Origin::Empty);
    else
        start(matchOf(Deck(highestHallBall), parsePattern("four-corners")), job, tr("Cards to check"),
              MatchKeeper::Origin::Empty);
}

void FileActions::setUpNight()
{
    NightDialog dialog(NightDialog::Purpose::Start, Programme::suggested(), context());
    const int outcome = runUntilDone(dialog, [&] {
        bool isStarted = false;
        context().attempt(tr("The night was not started"), [&] { isStarted = startNight(dialog); });
        return isStarted;
    });
    if (outcome != QDialog::Rejected && dialog.cards() == NightDialog::Cards::Books)
        emit printWanted();
}

bool FileActions::startNight(const NightDialog& choices)
{
    const Programme programme = choices.programme();
    const CardFormat format(choices.grid());
    const Deck noCards(format.usualHighestBall(), {}, format);
    const auto startWith = [&](Deck deck) {
        const Programme fitting = deck.grid() == choices.grid() ? programme : programme.convertedTo(deck.grid());
        const bool holdsWork = deck.size() > 0 || fitting != Programme::suggested();
        return start(nightOf(std::move(deck), fitting), Job::Night, titleOf(programme.event),
                     holdsWork ? MatchKeeper::Origin::Unique : MatchKeeper::Origin::Empty);
    };

    switch (choices.cards()) {
    case NightDialog::Cards::New:
        return startWith(context().waiter.waitFor(
            tr("Making the cards…"), [&, count = choices.cardCount(), seed = m_random()](const Task& task) {
                return fairestDeck({count, CardKind::inFormat(format), programme.patterns(), seed}, task);
            }));
    case NightDialog::Cards::FromFile: {
        const QStringList paths = context().prompts.filesToOpen(context().window, tr("Read the night's cards"));
        return !paths.isEmpty() && m_opener.startWithCards(paths, startWith);
    }
    case NightDialog::Cards::Books:
        return startWithBooks(nightOf(noCards, programme));
    case NightDialog::Cards::None:
        break;
    }
    return startWith(noCards);
}

QString FileActions::titleOf(const Event& event)
{
    return event.title.empty() ? tr("Bingo night") : toQString(event.title);
}

bool FileActions::startWithBooks(const Match& night)
{
    BooksDialog dialog(night, context().window);
    return runUntilDone(dialog, [&] {
               bool isStarted = false;
               context().attempt(tr("The books were not made"), [&] {
                   Match withBooks = night;
                   applyEdit(withBooks, dialog.makeBooks(context().waiter, m_random()));
                   isStarted =
                       start(std::move(withBooks), Job::Night, titleOf(night.event()), MatchKeeper::Origin::Unique);
               });
               return isStarted;
           }) != QDialog::Rejected;
}

void FileActions::startAgain()
{
    const Match& last = document().match();
    QStringList answers{deckInBooks(last) ? tr("&Same books") : tr("&Same cards")};
    if (document().deck().size() > 0)
        answers << (deckInBooks(last) ? tr("&New books") : tr("&New cards"));
    const auto answer = context().prompts.ask(
        context().window,
        last.wordGame()
            ? Prompts::
                  Question{tr("Play these games again?"),
                           tr("They start in a new, unsaved copy, with the same list, players and design. This one "
                              "keeps its results. With new cards, those that you have printed no longer count."),
                           answers}
            : Prompts::Question{
                  tr("Run this night again?"),
                  tr("A new night starts with the same programme, prices and look, and with no calls, sales or names. "
                     "This "
                     "night stays as it is. With new cards, paper that is left over from it no longer counts."),
                  answers});
    if (!answer)
        return;

    const bool dealsAnew = *answer == 1;
    const QString title = titleOf(last.event());
    bool isStarted = false;
    context().attempt(tr("The night was not started"), [&] {
        Match next = context().waiter.waitFor(tr("Making the cards…"), [&, seed = m_random()](const Task& task) {
            return dealsAnew ? runAgainWithNewCards(last, seed, task) : runAgain(last);
        });
        isStarted = start(std::move(next), Job::Night, title, MatchKeeper::Origin::Unique);
    });
    if (isStarted && dealsAnew)
        emit printWanted();
}

void FileActions::openExampleWords()
{
    const auto examples = exampleLists();
    const ExampleList& shapes = *std::ranges::find(examples, "shapes", &ExampleList::name);
    Match match = newWordMatch(m_random());
    WordGame game = *match.wordGame();
    game.list = shapes.read().rows;
    game.unnamedPlayers = 20;
    applyEdit(match, edits::setWordGame(match, std::move(game)));
    match.setEvent({.title = shapes.title.toStdString(), .design = readyDesign(shapes.design)});
    start(std::move(match), Job::Night, shapes.title, MatchKeeper::Origin::Repeatable);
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
        action->setStatusTip(drafts::isDraft(path) ? QString() : QDir::toNativeSeparators(path));
        connect(action, &QAction::triggered, this, [this, path] { m_opener.openFile(path); });
    }
    if (menu.isEmpty())
        menu.addAction(tr("Nothing yet"))->setEnabled(false);
}

} // namespace bingo::ui
