#include "core/audit/comparison.h"
#include "core/audit/shared_ways.h"
#include "core/deal/fair_deck.h"
#include "core/edit/card_edits.h"
#include "core/edit/game_edits.h"
#include "core/edit/new_matches.h"
#include "core/io/pattern_library.h"
#include "core/io/pattern_text.h"
#include "core/odds/exact_odds.h"
#include "core/odds/simulation.h"
#include "core/play/game_state.h"
#include "core/store/match_file.h"
#include "core/store/session.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace kinds_test {

using namespace bingo;
using namespace bingo::test;

namespace {

void addKinds()
{
    QTest::addColumn<bool>("unused");
    for (const char* kind : {"90", "80", "30", "words3", "words4", "words5"})
        QTest::newRow(kind) << true;
}

std::shared_ptr<const Lineup> allOf(const std::shared_ptr<const Deck>& deck)
{
    return std::make_shared<const Lineup>(deck, CardSelection{IndexSet::range(0, deck->size())});
}

/// Judged from the rules alone, with none of the format's own arithmetic.
int faultsOfStrips(const Lineup& tickets)
{
    int faults = 0;
    NumberSet strip;
    for (Place place = 0; place < tickets.size(); ++place) {
        const Card::Numbers& numbers = tickets.card(place).numbers();
        const auto columnAt = [&numbers](Cell cell) { return std::min(numbers[cell] / 10, 8); };
        std::array<int, 9> above{};
        for (Cell cell = 0; cell < 15; ++cell) {
            faults += cell % 5 > 0 && columnAt(cell) <= columnAt(cell - 1) ? 1 : 0;
            faults += std::exchange(above[columnAt(cell)], numbers[cell]) >= numbers[cell] ? 1 : 0;
        }
        faults += static_cast<int>(std::ranges::count(above, 0));
        strip = strip | tickets.card(place).numbersIn(CellSet::all());
        if (place % 6 == 5)
            faults += std::exchange(strip, {}) == NumberSet(callsOf("1-90")) ? 0 : 1;
    }
    return faults;
}

} // namespace

class KindsTest : public QObject {
    Q_OBJECT

private slots:
    void everyPatternIsJudgedAsAPlainReferenceDoes_data() { addKinds(); }

    void everyPatternIsJudgedAsAPlainReferenceDoes()
    {
        const auto deck = std::make_shared<const Deck>(deckOfKind(QTest::currentDataTag(), 12));
        const RandomSource random = seededRandom(7);
        for (const LibraryPattern& entry : patternLibrary(deck->grid())) {
            const std::vector<CellSet> shapes = entry.pattern.winningShapes();
            Calls calls = shuffledBalls(deck->highestBall(), random);
            calls.erase(calls.begin() + randomBelow(deck->highestBall(), random), calls.end());
            const GameState state(allOf(deck), Prize{.goal = entry.pattern}, calls);
            NumberSet winningBalls;
            for (Place place = 0; place < deck->size(); ++place) {
                const Card& card = deck->hand(place).card;
                const auto awayAfter = [&](std::size_t count) {
                    const auto called = NumberSet(std::span(calls).first(count));
                    int fewest = cellCount;
                    for (const CellSet shape : shapes)
                        fewest = std::min(fewest, (card.numbersIn(shape) - called).size());
                    return fewest;
                };
                QCOMPARE(state.away(place), awayAfter(calls.size()));
                if (const auto call = state.completingCall(place))
                    QVERIFY(awayAfter(*call) == 0 && awayAfter(*call - 1) > 0);
                for (const CellSet shape : state.away(place) == 1 ? shapes : std::vector<CellSet>()) {
                    if (const NumberSet lacking = card.numbersIn(shape) - NumberSet(calls); lacking.size() == 1)
                        winningBalls = winningBalls | lacking;
                }
            }
            QCOMPARE(state.winningBalls(), winningBalls);
        }
    }

    void oneCardTakesTheKnownMeanExactlyAndInSimulation_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("name");
        QTest::addColumn<double>("mean");
        const auto add = [](const char* kind, const char* name, double mean) {
            QTest::addRow("%s %s", kind, name) << kind << name << mean;
        };
        add("90", "any-line", 64.630682);
        add("90", "two-lines", 77.556818);
        add("90", "coverall", 85.3125);
        add("90", "middle-line", 75.833333);
        add("90", "four-corners", 72.8);
        add("90", "two-on-a-line", 17);
        add("90", "early-five", 28.4375);
        add("80", "any-line", 42.897479);
        add("80", "coverall", 76.235294);
        add("30", "any-line", 14.786508);
        add("30", "coverall", 27.9);
        add("words4", "any-line", 16.417554);
    }

    void oneCardTakesTheKnownMeanExactlyAndInSimulation()
    {
        QFETCH(const QString, kind);
        QFETCH(const QString, name);
        QFETCH(const double, mean);
        const auto deck = std::make_shared<const Deck>(deckOfKind(kind.toStdString(), 6));
        const Pattern pattern = parsePattern(name.toStdString(), deck->grid());
        QVERIFY(std::abs(exactOdds(pattern, {}, deck->highestBall()).meanCalls - mean) < 1e-6);
        const Estimate simulated = simulate(Lineup(deck, {IndexSet::of(0)}), pattern, {.games = 20'000}).meanCalls();
        QVERIFY(std::abs(simulated.value - mean) < 2 * simulated.margin);
    }

    void tenThousandStripsAreAllValid()
    {
        const Deck deck = deckOfKind("90", 60'000);
        QCOMPARE(faultsOfStrips(*allOf(std::make_shared<const Deck>(deck))), 0);
        QCOMPARE(errorOf([] { std::ignore = deckOfKind("90", 100); }),
                 "tickets come in strips of six, so make 102 and not 100");
    }

    void spreadStripsStayStripsAndShareFewerPrizes()
    {
        const Pattern line = parsePattern("one-line", Grid::ticket());
        DeckRequest request{.count = 18, .kind = CardKind::inFormat(CardFormat(Grid::ticket())), .patterns = {line}};
        const auto plain = allOf(std::make_shared<const Deck>(generateDeck(request)));
        request.spreads = true;
        const auto spread = allOf(std::make_shared<const Deck>(generateDeck(request)));
        QCOMPARE(faultsOfStrips(*spread), 0);
        QVERIFY(simulate(*spread, line, {}).shared().value < 0.9 * simulate(*plain, line, {}).shared().value);
    }

    void aRepairPartsTwinsOfEveryKind_data() { addKinds(); }

    void aRepairPartsTwinsOfEveryKind()
    {
        Deck deck = deckOfKind(QTest::currentDataTag(), 6);
        deck.append(allOf(std::make_shared<const Deck>(deck))->labelledHands());
        const Pattern line = parsePattern("any-line", deck.grid());
        const auto replacements =
            repairSharedWays(*allOf(std::make_shared<const Deck>(deck)), {&line, 1}, NewNumbers::LeastUsed, 1);
        QVERIFY(replacements.size() >= 6);
        deck.append(replacements);
        const auto mended = std::make_shared<const Lineup>(
            std::make_shared<const Deck>(deck),
            CardSelection{IndexSet::range(0, 12), IndexSet::range(0, replacements.size())});
        QCOMPARE(Audit(mended, line).cardsSharingAWay(), 0U);
        if (deck.grid().hasBlanks())
            QCOMPARE(faultsOfStrips(*mended), 0);
    }

    void underEarlyFiveOnlyTheSameFifteenNumbersAreEquivalent()
    {
        const Deck deck = deckOfKind("90", 12);
        const Pattern earlyFive = parsePattern("early-five", Grid::ticket());
        Card::Numbers turned = deck.hand(0).card.numbers();
        std::swap_ranges(turned.begin(), turned.begin() + 2, turned.begin() + cardSide);
        QVERIFY(!callsThatTellApart(deck.hand(0), {Card(turned)}, earlyFive));
        QVERIFY(compare(deck.hand(0), {Card(turned)}, earlyFive).sharedSets.size() == 1);
        QCOMPARE(required(callsThatTellApart(deck.hand(0), deck.hand(7), earlyFive)).size(), 5);
    }

    void aPatternOfAnotherGridIsRefusedByName()
    {
        QCOMPARE(errorOf([] { std::ignore = parsePattern("letter-x", Grid::ticket()); }),
                 "\"letter-x\" is a pattern for 5×5 cards, and these are 3×9");
        QCOMPARE(errorOf([] { std::ignore = matchOf(deckOfKind("90", 6), parsePattern("any-line")); }),
                 "\"Any line\" does not fit 90-ball tickets");
        QCOMPARE(errorOf([] { std::ignore = matchOf(deckOfKind("30", 1), HighestScore()); }),
                 "a scored game does not fit 30-ball cards");
        QCOMPARE(parsePattern("X__X/____/____/X__X", Grid::square(4)).title(), "Four corners");
    }

    void aUsersPatternsOfEveryGridReadBack()
    {
        for (const Grid grid : allGrids)
            QCOMPARE(readPatternLibrary(writePatternLibrary(patternLibrary(grid))), patternLibrary(grid));
    }

    void everyKindIsStoredEditByEdit_data() { addKinds(); }

    void everyKindIsStoredEditByEdit()
    {
        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("kinds.bingo").toStdString();
        Session session({sampleNight()});
        session.saveAs(path);
        const auto deck = std::make_shared<const Deck>(deckOfKind(QTest::currentDataTag(), 6));
        const Edit undo = session.perform(edits::switchDeck(session.match(), 0, deck), {});
        QCOMPARE(readMatchFile(path), session.record());
        if (deck->format().hasItems()) {
            std::vector<Item> items = wordsOf("animals.txt");
            items.back() = {"=ox", {"a clue", "another"}, Picture("iVBORw0KGgo="), true};
            session.perform({change::SetFormat{1, CardFormat(deck->grid(), items)}}, {});
            QCOMPARE(readMatchFile(path).match.deck(1)->format().items().back(), items.back());
        }
        session.perform(undo, {});
        QCOMPARE(readMatchFile(path).match, sampleNight());
    }

    void aStoredFileOfOtherKindsOpensWhole()
    {
        const Match match = readMatchBytes(dataBytes("match/version-2-kinds.bingo")).match;
        QCOMPARE(match.prize(0).goal, Goal(parsePattern("early-five", Grid::ticket())));
        QCOMPARE(faultsOfStrips(Lineup(match, 0)), 0);
        QCOMPARE(match.deck(1)->format(), CardFormat(Grid::square(3), wordsOf("times-tables.csv")));
    }
};

const Suite<KindsTest> suite;

} // namespace kinds_test

#include "kinds_test.moc"
