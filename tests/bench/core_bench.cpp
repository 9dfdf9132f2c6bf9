#include "core/audit/pull_list.h"
#include "core/deal/fair_deck.h"
#include "core/deal/random_cards.h"
#include "core/edit/new_matches.h"
#include "core/import/source_reader.h"
#include "core/io/card_table.h"
#include "core/io/pattern_text.h"
#include "core/io/script_format.h"
#include "core/io/stack_format.h"
#include "core/odds/exact_odds.h"
#include "core/odds/simulation.h"
#include "core/random/split_mix.h"
#include "tests/support/fixtures.h"
#include "tests/support/workbooks.h"

#include <QProcess>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <numeric>

using namespace bingo;
using namespace bingo::test;

namespace {

constexpr int gamesInRound = 100'000;

Lineup randomLineup(std::size_t cards)
{
    return {matchOf(dealHallDeck(cards, seededRandom(1)), {}), 0};
}

/// 1,000 games of 100 cards, of which every tenth repeats an earlier one.
struct LargeStack {
    LargeStack()
    {
        const RandomSource random = seededRandom(1);
        Match match;
        for (int game = 0; game < 1000; ++game) {
            std::vector<Hand> hands;
            while (hands.size() < 100)
                hands.push_back(hands.size() % 10 == 9 ? hands[randomBelow(9, random)]
                                                       : Hand{cardFrom(shuffledBalls(75, random))});
            match.appendGame(Game::simple(match.appendDeck(deckOf(hands, 75)), {IndexSet::range(0, 100)},
                                          Pattern(CellSet::fromBits(random() | 1))));
        }
        writeBytes(folder.filePath("stack"), writeStack(match));
    }

    static Card cardFrom(const Calls& balls)
    {
        Card::Numbers numbers{};
        std::ranges::transform(std::span(balls).first(cellCount), numbers.begin(),
                               [](Ball ball) { return static_cast<std::uint8_t>(ball.number()); });
        return Card(numbers);
    }

    std::string run(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        process.setStandardInputFile(folder.filePath("stack"));
        process.setStandardOutputFile(folder.filePath("report"));
        process.start(QCoreApplication::applicationDirPath() + '/' + program, arguments);
        process.waitForFinished(-1);
        return bytesOf(folder.filePath("report"));
    }

    QTemporaryDir folder;
};

void equivWholeProcess(benchmark::State& state, const QString& program)
{
    static const LargeStack stack;
    static const std::string expected = stack.run("equiv_baseline", {});
    while (state.KeepRunning()) {
        if (expected.empty() || stack.run(program, {"equiv"}) != expected)
            state.SkipWithError("the reports differ");
    }
}
BENCHMARK_CAPTURE(equivWholeProcess, baseline, "equiv_baseline")->UseRealTime()->MinTime(2);
BENCHMARK_CAPTURE(equivWholeProcess, product, "bingodesk-cli")->UseRealTime()->MinTime(2);

/// An index of the cards that hold each number, a mask for each card, and a stop at the first win.
/// It tests only the lines through the marked cell, and draws no more balls than it needs.
class PlainSimulator {
public:
    PlainSimulator(const Lineup& lineup, const Pattern& pattern)
        : m_marks(lineup.size())
    {
        for (Place place = 0; place < lineup.size(); ++place) {
            for (const Cell cell : CellSet::all())
                m_holders[lineup.card(place).numbers()[cell]].emplace_back(place, cell);
        }
        for (const CellSet way : pattern.ways()) {
            for (const Cell cell : way)
                m_waysThrough[cell].push_back(way.bits());
        }
    }

    int play()
    {
        std::array<int, 75> balls{};
        std::iota(balls.begin(), balls.end(), 1);
        std::ranges::fill(m_marks, 1U << centreCell);
        int calls = 0;
        for (int winners = 0; winners == 0; ++calls) {
            std::swap(balls[calls], balls[calls + m_random.below(75 - calls)]);
            for (const auto& [card, cell] : m_holders[balls[calls]]) {
                const std::uint32_t marks = m_marks[card] |= 1U << cell;
                winners += std::ranges::any_of(m_waysThrough[cell],
                                               [marks](std::uint32_t way) { return (marks & way) == way; })
                               ? 1
                               : 0;
            }
        }
        return calls;
    }

private:
    std::array<std::vector<std::pair<Place, Cell>>, 76> m_holders;
    std::array<std::vector<std::uint32_t>, cellCount> m_waysThrough;
    std::vector<std::uint32_t> m_marks;
    SplitMix m_random{1};
};

void simulateBaseline(benchmark::State& state)
{
    PlainSimulator simulator(randomLineup(1000), parsePattern("any-line"));
    while (state.KeepRunning()) {
        double calls = 0;
        for (int game = 0; game < gamesInRound; ++game)
            calls += simulator.play();
        state.counters["mean_calls"] = calls / gamesInRound;
    }
}
BENCHMARK(simulateBaseline)->UseRealTime()->MinTime(2);

void simulateOnThreads(benchmark::State& state)
{
    const Lineup lineup = randomLineup(1000);
    const SimulationPlan plan{.games = gamesInRound, .threads = static_cast<unsigned>(state.range())};
    while (state.KeepRunning())
        state.counters["mean_calls"] = simulate(lineup, parsePattern("any-line"), plan).meanCalls().value;
}
BENCHMARK(simulateOnThreads)->Arg(1)->Arg(2)->UseRealTime()->MinTime(2);

void exactOddsOfThreeLines(benchmark::State& state)
{
    while (state.KeepRunning())
        benchmark::DoNotOptimize(exactOdds(parsePattern("three-lines"), {}));
}
BENCHMARK(exactOddsOfThreeLines);

void generate(benchmark::State& state, std::size_t count, const std::vector<std::string>& names)
{
    DeckRequest request{.count = count, .seed = 1};
    std::ranges::transform(names, std::back_inserter(request.patterns),
                           [](const std::string& name) { return parsePattern(name); });
    while (state.KeepRunning())
        benchmark::DoNotOptimize(generateDeck(request));
}
BENCHMARK_CAPTURE(generate, 9000_five_patterns, 9000,
                  {"four-corners", "letter-x", "top-row", "centre-square", "coverall"});
BENCHMARK_CAPTURE(generate, 1000_any_line, 1000, {"any-line"});
BENCHMARK_CAPTURE(generate, 11025_four_corners, 11'025, {"four-corners"});

void spreadAnyLine(benchmark::State& state)
{
    const DeckRequest request{
        static_cast<std::size_t>(state.range()), CardKind::hall(), {parsePattern("any-line")}, 1, true};
    Match match;
    while (state.KeepRunning())
        match = matchOf(generateDeck(request), {});
    const SimulationPlan plan{.games = 4'000'000};
    state.counters["shared"] = simulate(Lineup(match, 0), request.patterns[0], plan).shared().value;
    state.counters["random_deck"] = simulate(randomLineup(request.count), request.patterns[0], plan).shared().value;
}
BENCHMARK(spreadAnyLine)->Arg(30)->Arg(100)->Arg(300)->Iterations(1);

void makeStrips(benchmark::State& state)
{
    while (state.KeepRunning())
        benchmark::DoNotOptimize(deckOfKind("90", 60'000));
}
BENCHMARK(makeStrips);

void spreadStrips(benchmark::State& state)
{
    DeckRequest request{.count = static_cast<std::size_t>(state.range()),
                        .kind = CardKind::inFormat(CardFormat(Grid::ticket())),
                        .seed = 1,
                        .spreads = true};
    const std::array names{"one-line", "two-lines", "full-house"};
    for (const char* name : names)
        request.patterns.push_back(parsePattern(name, Grid::ticket()));
    Match match;
    while (state.KeepRunning())
        match = matchForCards(generateDeck(request));
    for (std::size_t stage = 0; stage < names.size(); ++stage)
        state.counters[names[stage]] =
            simulate(Lineup(match, 0), request.patterns[stage], {.games = 2'000'000}).shared().value;
}
BENCHMARK(spreadStrips)->Arg(30)->Arg(120)->Arg(600)->Iterations(1);

void pull(benchmark::State& state, const std::vector<std::string>& names)
{
    const Lineup lineup = randomLineup(36'000);
    std::vector<Goal> goals;
    std::ranges::transform(names, std::back_inserter(goals),
                           [](const std::string& name) { return parsePattern(name); });
    while (state.KeepRunning()) {
        const PullList list = findPullList(lineup, goals, {});
        state.counters["kept"] = static_cast<double>(list.kept);
        state.counters["gap"] = static_cast<double>(list.most - list.kept);
    }
}
BENCHMARK_CAPTURE(pull, usual_three, {"four-corners", "top-row", "letter-x"});
// Each of these has only 11,025 sets of numbers, so nearly every card has rivals under all of them.
constexpr auto stamp = "XX___/XX___/_____/_____/_____";
BENCHMARK_CAPTURE(pull, crowded_two, {"four-corners", stamp});
BENCHMARK_CAPTURE(pull, crowded_three, {"four-corners", stamp, "_____/_X_X_/_____/_X_X_/_____"});

/// A player joins before each game.
void writeGrowingScript(benchmark::State& state)
{
    std::string script;
    for (int game = 0; game < state.range(); ++game)
        script += "B P" + std::to_string(game) + " 5\nG 1 2 3\n";
    Diagnostics diagnostics;
    const Match match = readScript(script, diagnostics);
    while (state.KeepRunning()) {
        if (writeScript(match) != script)
            state.SkipWithError("the scripts differ");
    }
}
BENCHMARK(writeGrowingScript)->Arg(10'000)->Arg(100'000);

Deck deckIn(const importing::Source& source)
{
    return importing::SourceReader(source, {}).read().takeDeck();
}

void readCardTable(benchmark::State& state)
{
    const auto source = importing::Source::ofText(writeCardTable(randomLineup(state.range())));
    while (state.KeepRunning())
        benchmark::DoNotOptimize(deckIn(source));
}
BENCHMARK(readCardTable)->Arg(100'000)->Arg(1'000'000)->MinTime(2);

/// One card a row, with each cell written as LibreOffice writes it.
void readWorkbook(benchmark::State& state)
{
    const Lineup cards = randomLineup(state.range());
    std::string sheet;
    for (Place place = 0; place < cards.size(); ++place) {
        const std::string row = std::to_string(place + 1);
        sheet += "<row r=\"" + row + "\">";
        for (int column = 0; column <= cellCount; ++column)
            sheet += "<c r=\"" + (static_cast<char>('A' + column) + row) + R"(" s="0" t="n"><v>)" +
                     (column == 0 ? row : std::to_string(cards.card(place).numbers()[column - 1])) + "</v></c>";
        sheet += "</row>";
    }
    const std::string workbook = test::xlsxOf(sheet);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(deckIn(importing::sourcesOf(workbook).front()));
}
BENCHMARK(readWorkbook)->Arg(10'000)->Arg(100'000)->MinTime(2);

void readBlocks(benchmark::State& state)
{
    const Lineup cards = randomLineup(state.range());
    std::string text;
    for (Place place = 0; place < cards.size(); ++place) {
        text += "Card " + cards.label(place).text() + '\n';
        for (Cell cell = 0; cell < cellCount; ++cell)
            text += std::to_string(cards.card(place).numbers()[cell]) + (columnOf(cell) + 1 == cardSide ? '\n' : ',');
    }
    const auto source = importing::Source::ofText(std::move(text));
    while (state.KeepRunning())
        benchmark::DoNotOptimize(deckIn(source));
}
BENCHMARK(readBlocks)->Arg(100'000)->Arg(1'000'000)->MinTime(2);

} // namespace

int main(int argc, char** argv)
{
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    const QCoreApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
