#include "core/audit/shared_ways.h"
#include "core/deal/fair_deck.h"
#include "core/deal/match_repair.h"
#include "core/edit/call_edits.h"
#include "core/edit/card_edits.h"
#include "core/io/card_table.h"
#include "core/io/pattern_text.h"
#include "core/io/stack_format.h"
#include "core/odds/simulation.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>

#include <set>

namespace deal_test {

using namespace bingo;
using namespace bingo::test;

namespace {

std::vector<Pattern> patterns(std::initializer_list<const char*> names)
{
    std::vector<Pattern> result;
    std::ranges::transform(names, std::back_inserter(result), [](const char* name) { return parsePattern(name); });
    return result;
}

Lineup lineupOf(Deck deck)
{
    return {matchOf(std::move(deck), {}), 0};
}

/// By the audit, which shares no code with the dealer's bookkeeping.
std::size_t clashes(const Lineup& lineup, std::span<const Pattern> under)
{
    std::size_t count = 0;
    for (const Pattern& pattern : under)
        count += findSharedWays(lineup, pattern, Equivalence(lineup, pattern)).repeatCount;
    return count;
}

/// The spread of the cards' chances of winning, relative to their mean.
double inequality(const SimulatedOdds& odds)
{
    const double mean = static_cast<double>(odds.winners) / static_cast<double>(odds.winsOfCard.size());
    double squares = 0;
    for (const std::uint64_t wins : odds.winsOfCard)
        squares += std::pow(static_cast<double>(wins) / mean - 1, 2);
    return std::sqrt(squares / static_cast<double>(odds.winsOfCard.size()));
}

QByteArray digestOf(const Lineup& lineup)
{
    return QCryptographicHash::hash(writeCardTable(lineup), QCryptographicHash::Sha1).toHex().left(12);
}

} // namespace

class DealTest : public QObject {
    Q_OBJECT

private slots:
    void mendingPlayedDecksAddsAGameForEachInOrder()
    {
        Diagnostics diagnostics;
        Match match = readStack(dataBytes("stack/sample.txt"), diagnostics);
        applyEdit(match, {change::SetCalls{0, callsOf("1")}, change::SetCalls{1, callsOf("1")}});
        applyEdit(match, editFor(match, repairOtherDecks(match, match.deckCount(), 1)));
        std::vector<std::pair<DeckIndex, std::size_t>> repeats;
        repeats.reserve(match.prizeCount());
        for (PrizeIndex game = 0; game < match.prizeCount(); ++game)
            repeats.emplace_back(match.gameOf(game).deck,
                                 Equivalence(Lineup(match, game), match.prize(game).goal).repeatCount());
        QCOMPARE(repeats, (decltype(repeats){{0, 2}, {1, 1}, {0, 0}, {1, 0}}));
    }

    void reachesThePromisedDecks()
    {
        const std::vector<DeckRequest> requests{
            {9000, CardKind::hall(), patterns({"four-corners", "letter-x", "top-row", "centre-square", "coverall"})},
            {1000, CardKind::hall(), patterns({"any-line"})},
            {11'025, CardKind::hall(), patterns({"four-corners"})},
            {500, CardKind::hall(false), patterns({"two-lines", "six-pack"})},
            {500, CardKind::anyPosition(75), patterns({"any-line"})},
            {500, CardKind::anyPosition(25), patterns({"any-line"})}};
        for (const DeckRequest& request : requests) {
            const Lineup lineup = lineupOf(generateDeck(request));
            QCOMPARE(lineup.size(), request.count);
            QCOMPARE(clashes(lineup, request.patterns), 0U);

            std::set<Card::Numbers> faces;
            std::map<int, double> uses;
            for (Place place = 0; place < lineup.size(); ++place) {
                const Card& card = lineup.card(place);
                QCOMPARE(card.freeCells(), request.kind.free);
                QVERIFY(faces.insert(card.numbers()).second &&
                        (!request.kind.isHall || cellsOutOfColumn(card.numbers()).empty()));
                for (const std::uint8_t number : card.numbers())
                    ++uses[number];
            }
            for (int number = 1; number <= request.kind.highestBall; ++number) {
                const bool isUnderFreeCell = !request.kind.free.empty() && Ball(number).letter() == 'N';
                const double cells = request.kind.isHall ? 5 - isUnderFreeCell : 25;
                QVERIFY(std::abs(uses[number] / (lineup.size() * cells / request.kind.rangeSize()) - 1) < 0.04);
            }
        }
    }

    void aSeedGivesTheSameDeckEverywhere()
    {
        DeckRequest request{200, CardKind::hall(), patterns({"any-line"}), 7};
        QCOMPARE(digestOf(lineupOf(generateDeck(request))), "ebd75243f6d4");
        request.seed = 8;
        QVERIFY(digestOf(lineupOf(generateDeck(request))) != "ebd75243f6d4");
        QCOMPARE(digestOf(lineupOf(generateDeck({3, CardKind::hall(), patterns({"any-line"}), 7, true}))),
                 "80960edf5c9e");
    }

    void saysWhyItCannot()
    {
        const auto refusal = [](const DeckRequest& request) {
            return errorOf([&] { std::ignore = generateDeck(request); });
        };
        BINGO_CONTAINS(refusal({11'026, CardKind::hall(), patterns({"coverall", "four-corners"})}),
                       "four corners allows at most 11,025 cards");
        BINGO_CONTAINS(refusal({1366, CardKind::hall(), patterns({"any-line"})}), "at most 1,365 cards");
        BINGO_CONTAINS(refusal({2, CardKind::anyPosition(25), patterns({"coverall"})}), "at most 1 card ");

        BINGO_CONTAINS(refusal({4427, CardKind::anyPosition(25), patterns({"any-line"})}), "the search gave up after");
    }

    void theWeakerPromiseSharesLittle()
    {
        const DeckRequest request{.count = 11'100, .patterns = patterns({"four-corners"}), .allowsSharedWays = true};
        QCOMPARE(clashes(lineupOf(generateDeck(request)), request.patterns), 75U);
    }

    void repairReplacesOnlyLaterCards()
    {
        Match match = matchOf(dealHallDeck(2000, seededRandom(1)), parsePattern("four-corners"));
        applyEdit(match, edits::call(match, 0, callsOf("7")));
        const Lineup before(match, 0);
        const Equivalence equivalence(before, match.prize(0).goal);
        const std::vector<Replacement> replacements =
            repairSharedWays(before, patterns({"four-corners"}), NewNumbers::LeastUsed, 1);
        QVERIFY(equivalence.repeatCount() > 100);

        applyEdit(match, edits::replaceCards(match, waitingScope(match, 0), replacements));
        const Lineup after(match, 1);
        QCOMPARE(Lineup(match, 0).labelledHands(), before.labelledHands());
        QCOMPARE(clashes(after, patterns({"four-corners"})), 0U);
        for (Place place = 0; place < before.size(); ++place) {
            QCOMPARE(after.label(place), before.label(place));
            QCOMPARE(after.card(place) == before.card(place), equivalence.firstEquivalent(place) == place);
        }
    }

    void repairsAScoredGameWithSeededCards()
    {
        const Hand hand = sampleScript().deck(0)->hand(3);
        Match match = matchOf(deckOf({hand, hand, hand}, 25), {});
        applyEdit(match,
                  edits::replaceCards(match, waitingScope(match, 0), repairEquivalents(Lineup(match, 0), {}, 1)));
        const Lineup after(match, 0);
        QCOMPARE(Equivalence(after, {}).repeatCount(), 0U);
        QCOMPARE(after.hand(0), hand);
        QVERIFY(after.hand(2).seed && after.hand(2).rule == hand.rule);
    }

    void spreadingMakesSharedPrizesRarer_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<int>("cards");
        QTest::addColumn<double>("mostShared");
        QTest::newRow("any line, 30") << "any-line" << 30 << 0.078;
        QTest::newRow("any line, 100") << "any-line" << 100 << 0.115;
        QTest::newRow("any line, 300") << "any-line" << 300 << 0.170;
        QTest::newRow("letter X") << "letter-x" << 30 << 1.0;
    }

    void spreadingMakesSharedPrizesRarer()
    {
#ifndef NDEBUG
        QSKIP("The full search takes minutes without optimisation; aSeedGivesTheSameDeckEverywhere runs a small one.");
#endif
        QFETCH(const QString, pattern);
        QFETCH(const int, cards);
        QFETCH(const double, mostShared);
        const std::vector under{parsePattern(pattern.toStdString())};
        const SimulationPlan plan{.games = 1'000'000, .countsWinsOfEachCard = true};
        const Lineup spread =
            lineupOf(generateDeck({static_cast<std::size_t>(cards), CardKind::hall(), under, 1, true}));
        const SimulatedOdds odds = simulate(spread, under[0], plan);
        const SimulatedOdds usual = simulate(lineupOf(dealHallDeck(cards, seededRandom(1))), under[0], plan);
        QCOMPARE_LE(odds.shared().value, std::min(mostShared, usual.shared().value * 0.85));
        QCOMPARE_LE(inequality(odds), inequality(usual));
        QCOMPARE(clashes(spread, under), 0U);
    }

    void stopsWhenAsked()
    {
        std::stop_source stop;
        const Task task(stop.get_token(), [&stop](double done) { std::ignore = done > 0.1 && stop.request_stop(); });
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, std::ignore = generateDeck({100, CardKind::hall(), patterns({"any-line"}), 1, true}, task));
    }
};

const Suite<DealTest> suite;

} // namespace deal_test

#include "deal_test.moc"
