#include "core/deal/books.h"
#include "core/deal/tickets.h"
#include "core/edit/book_edits.h"
#include "core/edit/card_edits.h"
#include "core/edit/game_edits.h"
#include "core/edit/new_matches.h"
#include "core/edit/scope.h"
#include "core/io/card_table.h"
#include "core/io/pattern_text.h"
#include "core/night/programme.h"
#include "core/words/list_items.h"
#include "core/words/word_edits.h"
#include "tests/support/desk.h"
#include "ui/parts/look/ready_designs.h"
#include "ui/toolkit/style/pictures.h"
#include "ui/toolkit/widgets/numbered_text.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QScrollBar>
#include <QThreadPool>
#include <QTimer>

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>

#include <fstream>

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

/// An any-line game ten calls in, and a four-corners game.
Match largeMatch(std::size_t cards)
{
    Match match = matchForCards(dealHallDeck(cards, seededRandom(1)));
    applyEdit(match, {change::SetCalls{0, callsOf("3 9 18 22 33 40 47 59 62 70")}});
    Game corners = freshGame(match, 0);
    corners.firstPrize().goal = parsePattern("four-corners");
    match.appendGame(corners);
    return match;
}

Match earlyFive(std::size_t tickets)
{
    constexpr Grid grid = Grid::ticket();
    return matchOf(deckOfKind("90", std::min(wholeStrips(tickets, grid), mostCardsToMake(grid))),
                   parsePattern("early-five", grid));
}

/// Returns when the window has repainted.
void repaint()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents();
}

/// Returns when background work has been delivered too.
void settle()
{
    for (int quiet = 0; quiet < 3; quiet = QThreadPool::globalInstance()->activeThreadCount() > 0 ? 0 : quiet + 1)
        QTest::qWait(5);
}

/// Times `act` with the repaint that follows, in the real window with a match file open.
void timeInWindow(benchmark::State& state, const std::function<void(Desk&, int round)>& act,
                  const std::function<void(Desk&)>& prepare = {}, Match (*makeMatch)(std::size_t) = largeMatch)
{
    Desk desk;
    desk.openMatch(makeMatch(state.range()));
    for (int round = 0; state.KeepRunning(); ++round) {
        if (prepare)
            prepare(desk);
        settle();
        QElapsedTimer timer;
        timer.start();
        act(desk, round);
        repaint();
        state.SetIterationTime(static_cast<double>(timer.nsecsElapsed()) / 1e9);
    }
}

void atEachSize(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(100)->Arg(100'000)->Arg(1'000'000)->Iterations(20)->UseManualTime();
}

void callToRepaint(benchmark::State& state, Match (*makeMatch)(std::size_t))
{
    const auto typeNext = [](Desk& desk) {
        int ball = 1;
        while (desk.document().state()->sheet().callOf(Ball(ball)))
            ball = (ball + 15) % 75 + 1;
        Desk::type(QString::number(ball));
    };
    timeInWindow(state, [](Desk&, int) { Desk::press(Qt::Key_Return); }, typeNext, makeMatch);
}
BENCHMARK_CAPTURE(callToRepaint, any_line, largeMatch)->Apply(atEachSize);
BENCHMARK_CAPTURE(callToRepaint, early_five, earlyFive)->Apply(atEachSize);

/// Every card is complete, and one in a hundred has a holder.
Match calledOut(std::size_t cards)
{
    Match night = largeMatch(cards);
    edits::Sales sales = edits::Sales::of(night, gamesFrom(0, night));
    for (CardIndex card = 0; card < std::min<std::size_t>(cards, 100'000); card += 100)
        sales.assign(IndexSet::of(card), "Zoë " + std::to_string(card));
    applyEdit(night, edits::setSales(night, gamesFrom(0, night), sales));
    applyEdit(night, {change::SetCalls{0, callsOf("1-75")}});
    return night;
}

void checkClaim(benchmark::State& state, const char* typed)
{
    const auto type = [typed](Desk&) {
        Desk::press(Qt::Key_Escape);
        Desk::press(Qt::Key_F8);
        Desk::type(typed);
    };
    timeInWindow(state, [](Desk&, int) { Desk::press(Qt::Key_Return); }, type, calledOut);
}
BENCHMARK_CAPTURE(checkClaim, by_number, "77")->Apply(atEachSize);
BENCHMARK_CAPTURE(checkClaim, by_name, "zoe 0")->Apply(atEachSize);

void acceptClaim(benchmark::State& state)
{
    int card = 0;
    timeInWindow(
        state, [](Desk&, int) { Desk::press(Qt::Key_F3); }, [&card](Desk&) { Desk::claim(QString::number(++card)); },
        calledOut);
}
BENCHMARK(acceptClaim)->Apply(atEachSize);

/// The last game has no calls yet. The classic size is 100 players and 35 games.
QString scriptOf(int players, int games)
{
    const RandomSource random = seededRandom(7);
    QString script;
    for (int player = 1; player <= players; ++player)
        script += QString("%1 Player%2 %3\n").arg("BMD"[player % 3]).arg(player).arg(random());
    for (int game = 1; game < games; ++game)
        script += "G " +
                  QString::fromStdString(Cage().names(std::span<const Ball>(shuffledBalls(25, random)).first(15))) +
                  '\n';
    return script + "G\n";
}

/// Each game has 100 cards. The classic size is ten games.
QString stackOf(int games)
{
    const RandomSource random = seededRandom(7);
    QString stack;
    for (int card = 0; card < 100 * games; ++card) {
        stack += card % 100 == 0 ? "X___X\n_X_X_\n__X__\n_X_X_\nX___X\n100\n" : "";
        const Calls balls = shuffledBalls(75, random);
        for (const Cell cell : CellSet::all())
            stack += QString::number(balls[cell].number()) + (columnOf(cell) == cardSide - 1 ? '\n' : ' ');
    }
    return stack;
}

/// Times `act` with the repaint that follows, on a text that has been opened.
void timeOnText(benchmark::State& state, const QString& text, const std::function<void(Desk&)>& prepare,
                const std::function<void(Desk&, int round)>& act)
{
    Desk desk;
    desk.openText(text);
    prepare(desk);
    double slowest = 0;
    for (int round = 0; state.KeepRunning(); ++round) {
        settle();
        QElapsedTimer timer;
        timer.start();
        act(desk, round);
        repaint();
        state.SetIterationTime(static_cast<double>(timer.nsecsElapsed()) / 1e9);
        slowest = std::max(slowest, static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    state.counters["slowest_ms"] = slowest;
}

/// Up to full cards, which have the most to paint.
void callOnWall(benchmark::State& state)
{
    timeOnText(
        state, scriptOf(static_cast<int>(state.range()), 1), [](Desk&) {}, [](Desk&, int) { Desk::press(Qt::Key_F5); });
}
BENCHMARK(callOnWall)->Arg(37)->Arg(100)->Iterations(25)->UseManualTime();

/// `keys` are typed at the end of the line, over and over. A backspace is written as "<".
void keyInText(benchmark::State& state, const QString& text, int line, const QString& keys)
{
    const auto goToLine = [line](Desk& desk) {
        desk.trigger("showText");
        desk.find<NumberedText>("source")->goToLine(line);
        Desk::press(Qt::Key_End);
    };
    timeOnText(state, text, goToLine, [&keys](Desk&, int round) {
        if (const QChar key = keys[round % keys.size()]; key == '<')
            Desk::press(Qt::Key_Backspace);
        else
            key == '\n' ? Desk::press(Qt::Key_Return) : Desk::type(key);
    });
}
BENCHMARK_CAPTURE(keyInText, seed, scriptOf(100, 35), 3, "<1")->Iterations(40)->UseManualTime();
BENCHMARK_CAPTURE(keyInText, new_player, scriptOf(100, 35), 3, "\nB A 1<<<<<<")->Iterations(48)->UseManualTime();
BENCHMARK_CAPTURE(keyInText, call, scriptOf(100, 35), 135, " 7<<")->Iterations(40)->UseManualTime();
BENCHMARK_CAPTURE(keyInText, stack, stackOf(10), 7, "<<75")->Iterations(40)->UseManualTime();
// These three are just small enough to type in.
BENCHMARK_CAPTURE(keyInText, most_players, scriptOf(20'000, 35), 3, "<1")->Iterations(20)->UseManualTime();
BENCHMARK_CAPTURE(keyInText, most_games, scriptOf(100, 12'000), 3, "<1")->Iterations(20)->UseManualTime();
BENCHMARK_CAPTURE(keyInText, most_cards, stackOf(70), 7, "<<75")->Iterations(20)->UseManualTime();

/// The part of a call that is the disk's: appending two pages and syncing them.
void diskSync(benchmark::State& state)
{
    const QTemporaryDir folder;
    const FileDescriptor file(open(qPrintable(folder.filePath("sync")), O_WRONLY | O_CREAT, 0600));
    const std::string pages(8192, 'x');
    while (state.KeepRunning()) {
        if (write(file.get(), pages.data(), pages.size()) < 0 || fdatasync(file.get()) != 0)
            state.SkipWithError("the write failed");
    }
}
BENCHMARK(diskSync)->Iterations(100)->UseRealTime();

/// A word game of that many pictures, for a class of 30 with a fresh card in each of three rounds.
Match pictureGame(std::size_t words)
{
    Match match = newWordMatch(1);
    WordGame game = *match.wordGame();
    const QImage photograph(dataPath("../../docs/images/flashboard.png"));
    for (int word = 0; std::cmp_less(word, words); ++word)
        game.list.push_back(
            {"picture word " + std::to_string(word), {}, pictures::of(photograph.copy(word % 100, 0, 700, 700))});
    game.list = withPicked(game, highestPossibleBall, 1);
    game.hasFreshCards = true;
    match.setEvent({.design = readyDesign("meadow")});
    return edited(match, edits::setWordGame(match, game));
}

void keyOnWordsPage(benchmark::State& state, const char* section, const char* field, const QString& before, Qt::Key key)
{
    const auto prepare = [&](Desk& desk) {
        if (!desk.find(field)->hasFocus() && !desk.find(field)->isAncestorOf(QApplication::focusWidget())) {
            desk.click(section);
            desk.find(field)->setFocus();
        }
        Desk::type(before.isEmpty() ? before : before + QString::number(desk.document().history().count()));
    };
    timeInWindow(state, [key](Desk&, int) { Desk::press(key); }, prepare, pictureGame);
}

void forLists(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Arg(30)->Arg(100)->Arg(1000)->Iterations(20)->UseManualTime();
}
BENCHMARK_CAPTURE(keyOnWordsPage, in_cell, "listSection", "words", "", Qt::Key_A)->Apply(forLists);
BENCHMARK_CAPTURE(keyOnWordsPage, enter_word, "listSection", "words", "new", Qt::Key_Return)->Apply(forLists);
BENCHMARK_CAPTURE(keyOnWordsPage, title, "listSection", "wordTitle", "", Qt::Key_A)->Apply(forLists);
BENCHMARK_CAPTURE(keyOnWordsPage, more_players, "playersSection", "playerCount", "", Qt::Key_Up)->Apply(forLists);

void regroup(benchmark::State& state)
{
    const auto click = [](Desk& desk, int) {
        desk.clickRow("patterns", 1);
        while (desk.text("summary").startsWith("Checking"))
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    timeInWindow(state, click, [](Desk& desk) {
        desk.trigger("showEquivalence");
        const auto* patterns = desk.find<QAbstractItemView>("patterns")->model();
        for (const int row : {0, 1}) {
            if (patterns->index(row, 0).data(Qt::CheckStateRole) == Qt::Checked)
                desk.clickRow("patterns", row);
        }
    });
}
BENCHMARK(regroup)->Apply(atEachSize);

void scroll(benchmark::State& state)
{
    timeInWindow(state, [](Desk& desk, int round) {
        QScrollBar* bar = desk.find<CardGrid>("cards")->verticalScrollBar();
        bar->setValue(bar->maximum() / 7 * (1 + round * 3 % 7));
    });
}
BENCHMARK(scroll)->Apply(atEachSize);

/// In steps of 20 pixels, as when an edge is dragged, across two changes in the number of columns.
void resize(benchmark::State& state)
{
    timeInWindow(state, [](Desk& desk, int round) { desk.window().resize(1420 - 20 * round, 800); });
}
BENCHMARK(resize)->Apply(atEachSize);

void changeGame(benchmark::State& state)
{
    timeInWindow(state, [](Desk& desk, int round) { desk.clickRow("games", 1 - round % 2); });
}
BENCHMARK(changeGame)->Apply(atEachSize);

/// Every other label does not exist, which is the worst case.
void findLabel(benchmark::State& state)
{
    timeInWindow(state, [size = state.range()](Desk& desk, int round) {
        desk.find("find")->setProperty("text", round % 2 == 0 ? QString::number(size - round) : "x7");
    });
}
BENCHMARK(findLabel)->Apply(atEachSize);

double peakMegabytes()
{
    const QString status = QString::fromStdString(bytesOf("/proc/self/status"));
    return status.section("VmHWM:", 1).section("kB", 0, 0).trimmed().toDouble() * 1024 / 1e6;
}

/// The time is that of the whole work. The counters are the longest that the GUI thread did not answer, and the most
/// memory that this process held meanwhile.
void timeStall(benchmark::State& state, const std::function<void()>& work)
{
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5"; // Starts the peak anew.
    QElapsedTimer sinceBeat;
    qint64 longest = 0;
    QTimer heart;
    heart.setTimerType(Qt::PreciseTimer);
    QObject::connect(&heart, &QTimer::timeout, [&] { longest = std::max(longest, sinceBeat.restart()); });
    while (state.KeepRunning()) {
        sinceBeat.start();
        heart.start(1);
        work();
        settle();
    }
    state.counters["longest_stall_ms"] = static_cast<double>(longest);
    state.counters["peak_MB"] = peakMegabytes();
}

void thrice(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Iterations(1)->Repetitions(3)->UseRealTime()->DisplayAggregatesOnly();
    benchmark->ComputeStatistics("max", [](const std::vector<double>& values) { return std::ranges::max(values); });
}

void openMatch(benchmark::State& state)
{
    Desk desk;
    writeBytes(desk.path("large.bingo"), writeMatchBytes({largeMatch(state.range())}));
    timeStall(state, [&] { desk.open(desk.path("large.bingo")); });
}
BENCHMARK(openMatch)->Arg(100'000)->Arg(1'000'000)->Apply(thrice);

void openScript(benchmark::State& state)
{
    Desk desk;
    writeBytes(desk.path("large.txt"), scriptOf(static_cast<int>(state.range()), 1).toStdString());
    timeStall(state, [&] { desk.open(desk.path("large.txt")); });
}
BENCHMARK(openScript)->Arg(100'000)->Arg(1'000'000)->Apply(thrice);

void saveScript(benchmark::State& state)
{
    Desk desk;
    desk.openText(scriptOf(static_cast<int>(state.range()), 1));
    desk.call("7");
    settle();
    timeStall(state, [&] { desk.trigger("save"); });
}
BENCHMARK(saveScript)->Arg(100'000)->Arg(1'000'000)->Apply(thrice);

void importCards(benchmark::State& state)
{
    Desk desk;
    writeBytes(desk.path("large.csv"), writeCardTable(Lineup(largeMatch(state.range()), 0)));
    timeStall(state, [&] {
        desk.inDialog("open", [](const Driver& dialog) { dialog.click("confirm"); }, desk.path("large.csv"));
    });
}
BENCHMARK(importCards)->Arg(100'000)->Arg(1'000'000)->Apply(thrice);

void showPage(benchmark::State& state, const QString& action)
{
    Desk desk;
    desk.openMatch(largeMatch(state.range()));
    settle();
    timeStall(state, [&] { desk.trigger(action); });
}
BENCHMARK_CAPTURE(showPage, audit, "showEquivalence")->Arg(100'000)->Arg(1'000'000)->Apply(thrice);
BENCHMARK_CAPTURE(showPage, results, "showResults")->Arg(100'000)->Arg(1'000'000)->Apply(thrice);
BENCHMARK_CAPTURE(showPage, odds, "showOdds")->Arg(100'000)->Arg(1'000'000)->Apply(thrice);

void generateInWindow(benchmark::State& state)
{
    Desk desk;
    desk.openMatch(matchOf(Deck(75), parsePattern("coverall")));
    timeStall(state, [&] {
        desk.inDialog("generate", [&](const Driver& dialog) {
            Driver::type(QString::number(state.range()));
            dialog.click("confirm");
        });
    });
}
BENCHMARK(generateInWindow)->Arg(100'000)->Arg(1'000'000)->Apply(thrice);

void exportPdf(benchmark::State& state)
{
    Desk desk;
    desk.openMatch(largeMatch(state.range()));
    timeStall(state, [&] {
        desk.inDialog("print", [](const Driver& dialog) { dialog.click("exportPdf"); }, desk.path("cards.pdf"));
    });
}
BENCHMARK(exportPdf)->Arg(9000)->Apply(thrice);

/// Ten games with no cards yet, and a logo.
Match nightOfTenGames(Grid grid)
{
    Programme programme = Programme::suggestedFor(grid);
    const CardFormat format(grid);
    const auto night = [&] { return nightOf(Deck(format.usualHighestBall(), {}, format), programme); };
    for (std::size_t row = 0; pagesOfNewBooks(night()) < 10 || programme.rows[row].link != Link::NewGame; ++row)
        programme.rows.push_back(programme.rows[row]);
    programme.event = {"Spring bingo night", pictures::read(dataPath("../../docs/images/flashboard.png"))};
    return night();
}

void dealFiveHundredBooks(benchmark::State& state, Grid grid)
{
    const Match night = nightOfTenGames(grid);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(dealBooks(night, {500, 6, 1}));
}
BENCHMARK_CAPTURE(dealFiveHundredBooks, cards, Grid())->Iterations(3);
BENCHMARK_CAPTURE(dealFiveHundredBooks, strips, Grid::ticket())->Iterations(3);

void exportFiveHundredBooks(benchmark::State& state, Grid grid)
{
    Match night = nightOfTenGames(grid);
    applyEdit(night, edits::useBooks(night, dealBooks(night, {500, 6, 1})));
    Desk desk;
    desk.openMatch(night);
    timeStall(state, [&] {
        desk.inDialog("print", [](const Driver& dialog) { dialog.click("exportPdf"); }, desk.path("books.pdf"));
    });
    state.counters["pdf_MB"] = static_cast<double>(QFile(desk.path("books.pdf")).size()) / 1e6;
}
BENCHMARK_CAPTURE(exportFiveHundredBooks, cards, Grid())->Apply(thrice);
BENCHMARK_CAPTURE(exportFiveHundredBooks, strips, Grid::ticket())->Apply(thrice);

/// Opens the print dialog on all cards, and goes on to the equivalence report.
void previewPrinting(benchmark::State& state)
{
    Desk desk;
    desk.openMatch(largeMatch(state.range()));
    settle();
    timeStall(state, [&] {
        desk.inDialog("print", [](const Driver& dialog) {
            settle();
            dialog.choose("subject", 3);
        });
    });
}
BENCHMARK(previewPrinting)->Arg(100'000)->Arg(1'000'000)->Apply(thrice);

} // namespace

int main(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
