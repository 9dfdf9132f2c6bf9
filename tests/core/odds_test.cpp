#include "core/edit/call_edits.h"
#include "core/io/pattern_text.h"
#include "core/odds/exact_odds.h"
#include "core/odds/simulation.h"
#include "core/play/game_state.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

namespace odds_test {

using namespace bingo;
using namespace bingo::test;

namespace {

Lineup randomLineup(std::size_t cards)
{
    return {matchOf(dealHallDeck(cards, seededRandom(1)), {}), 0};
}

bool isNear(double value, double expected, double tolerance)
{
    return std::abs(value - expected) <= tolerance;
}

} // namespace

class OddsTest : public QObject {
    Q_OBJECT

private slots:
    void exactOddsAgreeWithThePublishedFigures()
    {
        const ExactOdds anyLine = exactOdds(parsePattern("any-line"));
        for (const auto& [call, chance] : {std::pair(3, 0.0),
                                           {4, 3.29096e-6},
                                           {10, 0.000807826},
                                           {20, 0.0228745},
                                           {30, 0.143539},
                                           {40, 0.445631},
                                           {50, 0.814392},
                                           {60, 0.985926}})
            QVERIFY2(isNear(anyLine.byCall[call - 1], chance, chance * 5e-6), qPrintable(QString::number(call)));
        QCOMPARE(anyLine.byCall[70], 1.0);
        for (const auto& [name, mean] : {std::pair("any-line", 41.368574),
                                         {"two-lines", 49.770690},
                                         {"hard-way", 46.489916},
                                         {"six-pack", 44.458460},
                                         {"any-square", 57.675257}})
            QVERIFY2(isNear(exactOdds(parsePattern(name)).meanCalls, mean, 1e-6), name);
        QVERIFY(isNear(exactOdds(parsePattern("any-line"), {}).meanCalls, 43.545581, 1e-6));
    }

    void oneWayHasAClosedForm()
    {
        // The last of n numbers among b balls comes on call n(b + 1)/(n + 1), on average.
        QCOMPARE(exactOdds(parsePattern("four-corners"), {}, 25).meanCalls, 4 * 26 / 5.0);
        QCOMPARE(exactOdds(parsePattern("coverall"), CellSet::all() - CellSet::of(3) - CellSet::of(9)).meanCalls,
                 2 * 76 / 3.0);
        QCOMPARE(exactOdds(Pattern(CellSet::of(centreCell))).meanCalls, 0.0);
    }

    void simulationAgreesWithExactOddsAndTheReference()
    {
        for (const char* name : {"any-line", "six-pack", "coverall"}) {
            const Estimate mean = simulate(randomLineup(1), parsePattern(name), {.games = 50'000}).meanCalls();
            QVERIFY2(isNear(mean.value, exactOdds(parsePattern(name)).meanCalls, 2 * mean.margin), name);
        }
        const SimulatedOdds odds = simulate(randomLineup(1000), parsePattern("any-line"), {.games = 10'000});
        QVERIFY(isNear(odds.meanCalls().value, 10.81, 0.15) && isNear(odds.meanWinners().value, 1.60, 0.06) &&
                isNear(odds.shared().value, 0.343, 0.025));
    }

    void aFinishedGameIsJudgedAsInPlay()
    {
        // With every ball fixed, each simulated game is that very game.
        const RandomSource random = seededRandom(2);
        for (const char* name :
             {"any-line", "two-lines", "four-corners", "coverall", "X____/_____/_____/_____/_____"}) {
            for (int round = 0; round < 4; ++round) {
                Match match = matchOf(dealHallDeck(round == 0 ? 5000 : 300, random), parsePattern(name));
                applyEdit(match, edits::call(match, 0, shuffledBalls(75, random)));
                const GameState state(match, 0);
                const SimulatedOdds odds =
                    simulate(state.lineup(), *state.pattern(),
                             {.games = 3, .callsSoFar = match.callsOf(0), .countsWinsOfEachCard = true});
                QCOMPARE(odds.endedOn[state.winners()[0].call], 3U);
                QCOMPARE(odds.winners, 3 * state.winners().size());
                for (Place place = 0; place < state.lineup().size(); ++place)
                    QCOMPARE(odds.winsOfCard[place], state.isWinner(place) ? 3U : 0U);
            }
        }
    }

    void aSeedGivesOneResultOnAnyThreadsAndInstructions()
    {
        const Lineup lineup = randomLineup(300);
        for (const char* name : {"any-line", "crazy-kite"}) {
            SimulationPlan plan{
                .games = 1100, .seed = 9, .threads = 1, .callsSoFar = callsOf("3 70"), .countsWinsOfEachCard = true};
            const SimulatedOdds first = simulate(lineup, parsePattern(name), plan);
            for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                ++plan.threads;
                QVERIFY2(simulate(lineup, parsePattern(name), plan) == first, hwy::TargetName(target));
            }
            hwy::SetSupportedTargetsForTest(0);
            plan.seed = 10;
            QVERIFY(simulate(lineup, parsePattern(name), plan) != first);
        }
    }

    void scoredChancesFollowTheTieBreak()
    {
        const Match match = sampleScript();
        const Lineup lineup(match, 2);
        QCOMPARE(simulateScored(lineup, 4, {.games = 100}), (std::vector<std::uint64_t>{100, 0, 0, 0, 0}));
        QCOMPARE(simulateScored(lineup, 25, {.games = 100}), (std::vector<std::uint64_t>{0, 0, 0, 100, 0}));
        QCOMPARE(simulateScored(lineup, 16, {.games = 100, .callsSoFar = match.callsOf(2)}),
                 (std::vector<std::uint64_t>{0, 0, 0, 0, 100}));
        QCOMPARE(simulateScored(lineup, 18, {.games = 999, .threads = 1}),
                 simulateScored(lineup, 18, {.games = 999, .threads = 3}));
    }
};

const Suite<OddsTest> suite;

} // namespace odds_test

#include "odds_test.moc"
