#include "core/deal/random_cards.h"
#include "core/edit/call_edits.h"
#include "core/edit/card_edits.h"
#include "core/edit/claim_edits.h"
#include "core/io/pattern_library.h"
#include "core/io/pattern_text.h"
#include "core/model/seeded_card.h"
#include "core/play/breakdown.h"
#include "core/play/claims.h"
#include "core/play/draw.h"
#include "core/play/game_state.h"
#include "core/play/shapes.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

#include <set>

namespace play_test {

using namespace bingo;
using namespace bingo::test;

namespace {

using Grid = std::array<std::array<bool, 5>, 5>;
using Points = std::set<std::pair<int, int>>;

Grid plainMarks(const Card& card, std::span<const Ball> calls)
{
    Grid marked{};
    for (int cell = 0; cell < 25; ++cell) {
        const int number = card.numbers()[cell];
        marked[cell / 5][cell % 5] = number == 0 || std::ranges::find(calls, Ball(number)) != calls.end();
    }
    return marked;
}

int plainScore(const Grid& marked, ScoringRule rule)
{
    const auto all = [&](int count, auto at) {
        int found = 0;
        for (int i = 0; i < count; ++i)
            found += marked[at(i).first][at(i).second] ? 1 : 0;
        return found == count ? 1 : 0;
    };
    int score = (rule == ScoringRule::Diagonal ? 2 : 1) *
                (all(5, [](int i) { return std::pair(i, i); }) + all(5, [](int i) { return std::pair(i, 4 - i); }));
    for (int line = 0; line < 5; ++line)
        score += all(5, [=](int i) { return std::pair(line, i); }) + all(5, [=](int i) { return std::pair(i, line); });
    for (int block = 0; block < 9 && rule == ScoringRule::Square; ++block)
        score += all(9, [=](int i) { return std::pair(block / 3 + i / 3, block % 3 + i % 3); });
    return score;
}

/// Every place that a drawing may take, worked out on coordinates and not through expand().
std::set<Points> plainPlacements(const PatternDesign& design)
{
    std::set<Points> placements;
    for (const CellSet shape : design.shapes) {
        for (int move = 0; move < 8 * 81; ++move) {
            const int turns = move % 4;
            const bool mirror = move / 4 % 2 == 1;
            const int down = move / 8 % 9 - 4;
            const int across = move / 72 - 4;
            if ((turns > 0 && !design.turning) || (mirror && !design.mirroring) ||
                ((down != 0 || across != 0) && !design.sliding))
                continue;
            Points points;
            for (const Cell cell : shape) {
                std::pair point(cell / 5, mirror ? 4 - cell % 5 : cell % 5);
                for (int turn = 0; turn < turns; ++turn)
                    point = {point.second, 4 - point.first};
                points.emplace(point.first + down, point.second + across);
            }
            if (std::ranges::all_of(
                    points, [](auto p) { return std::min(p.first, p.second) >= 0 && std::max(p.first, p.second) < 5; }))
                placements.insert(points);
        }
    }
    return placements;
}

int plainCompletingCall(const Card& card, const Calls& calls, const std::set<Points>& placements, int together)
{
    for (std::size_t count = 0;; ++count) {
        const Grid marked = plainMarks(card, std::span(calls).first(count));
        const auto isComplete = [&](const Points& points) {
            return std::ranges::all_of(points, [&](auto p) { return marked[p.first][p.second]; });
        };
        if (std::ranges::count_if(placements, isComplete) >= together)
            return static_cast<int>(count);
    }
}

Match afterCalls(Match match, std::string_view typed)
{
    applyEdit(match, edits::call(match, 0, callsOf(typed)));
    return match;
}

ClaimCheck claim(const Match& match, std::string_view label, bool needsLastCall = false)
{
    const GameState state(match, 0);
    const std::vector<CardIndex> cards = state.lineup().deck().find(label);
    return cards.empty() ? ClaimCheck()
                         : checkCard(cards.front(), state.lineup(), *state.pattern(), state.sheet(), {needsLastCall});
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void knownScores()
    {
        const CellSet marks = CallSheet(callsOf("1-15"))
                                  .marks(cardOf("1 19 24 7 9 2 8 6 20 23 5 12 3 25 22 15 11 4 14 10 18 16 17 21 13"));
        for (const auto& [rule, some, full] :
             {std::tuple(ScoringRule::Basic, 2, 12), {ScoringRule::Square, 3, 21}, {ScoringRule::Diagonal, 3, 14}}) {
            QCOMPARE(pointsFor(marks, rule), some);
            QCOMPARE(pointsFor(CellSet::all(), rule), full);
        }
    }

    void aDiagonalIsNamedOnlyWhereItIsWorthMore()
    {
        using enum ScorePart::Kind;
        using Counts = std::map<ScorePart::Kind, std::size_t>;
        const auto countsUnder = [](ScoringRule rule) {
            Counts counts;
            for (const ScorePart& part : breakDownScore(CellSet::all(), rule))
                counts[part.kind] = part.shapes.size();
            return counts;
        };
        QCOMPARE(countsUnder(ScoringRule::Basic), (Counts{{Lines, 12}}));
        QCOMPARE(countsUnder(ScoringRule::Square), (Counts{{Lines, 12}, {Squares, 9}}));
        QCOMPARE(countsUnder(ScoringRule::Diagonal), (Counts{{Lines, 10}, {Diagonals, 2}}));
    }

    void theBreakdownAddsUpToTheScore()
    {
        const RandomSource random = seededRandom(2);
        for (int round = 0; round < 900; ++round) {
            const Hand hand = handFromSeed(random(), scoringRules.at(round % 3));
            Calls calls = shuffledBalls(25, random);
            calls.erase(calls.begin() + 10 + randomBelow(16, random), calls.end());
            const CellSet marks = CallSheet(calls).marks(hand.card);

            int points = 0;
            std::set<CellSet> seen;
            for (const ScorePart& part : breakDownScore(marks, hand.rule)) {
                points += part.points();
                for (const ScoringShape& shape : part.shapes)
                    QVERIFY(marks.contains(shape.cells) && seen.insert(shape.cells).second &&
                            shape.points == part.pointsEach());
            }
            QCOMPARE(points, plainScore(plainMarks(hand.card, calls), hand.rule));
        }
    }

    void everyInstructionSetJudgesAlike()
    {
        const RandomSource random = seededRandom(3);
        std::vector<Hand> hands;
        for (const Deck deck(100); hands.size() < 700;)
            hands.push_back({hands.size() % 2 == 0 ? randomHand(deck, random).card : randomHallCard(random),
                             scoringRules.at(hands.size() % 3)});
        const auto lineup = std::make_shared<const Lineup>(matchOf(deckOf(hands, 100), {}), 0);
        Calls calls = shuffledBalls(100, random);
        calls.erase(calls.begin() + 55, calls.end());
        const Pattern pattern = parsePattern("any-line");

        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const GameState scored(lineup, {}, calls);
            const GameState lines(lineup, {.goal = pattern}, calls);
            for (Place place = 0; place < lineup->size(); ++place) {
                const CellSet marks = scored.marks(place);
                QCOMPARE(scored.points(place), pointsFor(marks, hands[place].rule));
                QCOMPARE(lines.away(place), (nearestWay(marks, pattern) - marks).size());
            }
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void aLeaderHasWonOnlyOnceTheGameIsOver()
    {
        const Match match = playedScript();
        const GameState finished(match, 1);
        QVERIFY(finished.isDecided());
        QVERIFY(!GameState(finished.sharedLineup(), finished.prize(), callsOf("1-8"), false).isDecided());
        QVERIFY(!GameState(sampleScript(), 1).isDecided());
        QVERIFY(GameState(afterCalls(sampleScript(), "16-25"), 0).isDecided());
        QCOMPARE((std::vector{finished.positionOf(0), finished.positionOf(2), finished.positionOf(3),
                              finished.positionOf(1)}),
                 (std::vector<std::size_t>{1, 2, 2, 4}));
    }

    void scoredGamesAgreeWithAPlainReference()
    {
        const RandomSource random = seededRandom(1);
        for (int round = 0; round < 300; ++round) {
            std::vector<Hand> hands;
            std::generate_n(std::back_inserter(hands), 6,
                            [&] { return handFromSeed(random(), scoringRules[randomBelow(3, random)]); });
            Calls calls = shuffledBalls(25, random);
            calls.erase(calls.begin() + randomBelow(26, random), calls.end());
            Match match = matchOf(deckOf(hands, 25), HighestScore());
            applyEdit(match, edits::call(match, 0, calls));

            const GameState state(match, 0);
            std::vector<int> scores;
            for (Place place = 0; place < hands.size(); ++place) {
                scores.push_back(plainScore(plainMarks(hands[place].card, calls), hands[place].rule));
                QCOMPARE(state.points(place), scores.back());
            }
            const auto best = std::ranges::max_element(scores);
            QCOMPARE(state.winners().size(), 1U);
            QCOMPARE(state.winners()[0].place, static_cast<Place>(best - scores.begin()));
            QCOMPARE(state.levelWithWinner() + 1, static_cast<std::size_t>(std::ranges::count(scores, *best)));
        }
    }

    void everyLibraryPatternAgreesWithAPlainReference()
    {
        const RandomSource random = seededRandom(2);
        for (const LibraryPattern& entry : patternLibrary()) {
            const std::set<Points> placements = plainPlacements(entry.design);
            for (int round = 0; round < 4; ++round) {
                Match match = matchOf(dealHallDeck(8, random), entry.pattern);
                const Calls calls = shuffledBalls(75, random);
                applyEdit(match, edits::call(match, 0, calls));
                const GameState state(match, 0);
                std::vector<int> completions;
                for (Place place = 0; place < 8; ++place) {
                    completions.push_back(
                        plainCompletingCall(state.lineup().card(place), calls, placements, entry.design.together));
                    QVERIFY2(state.completingCall(place) == completions.back(), entry.name.c_str());
                }
                for (Place place = 0; place < 8; ++place)
                    QCOMPARE(state.isWinner(place), completions[place] == std::ranges::min(completions));
            }
        }
    }

    void countsCardsAwayAndWinningBalls()
    {
        const GameState state(afterCalls(sampleNight(), "3 17 41 53 13 28"), 0);
        QCOMPARE(state.away(0), 1);
        QCOMPARE(state.away(1), 3);
        QCOMPARE(state.cardsAway(1), 1U);
        QCOMPARE(state.winningBalls().balls(), callsOf("73"));
        QVERIFY(state.winners().empty());
    }

    void claimsGetEveryVerdict()
    {
        const Match nearly = afterCalls(sampleNight(), "3 17 41 53");
        QCOMPARE(claim(nearly, "001").verdict, Verdict::NotYet);
        QCOMPARE(claim(nearly, "1").missing.balls(), callsOf("73"));
        QCOMPARE(claim(nearly, "7").verdict, Verdict::NoSuchCard);
        QCOMPARE(claim(afterCalls(nearly, "73"), "1", true).verdict, Verdict::WinsOnThisCall);

        Match late = afterCalls(nearly, "73 10 13 2");
        QCOMPARE(claim(late, "1").verdict, Verdict::WinsSinceEarlierCall);
        QCOMPARE(claim(late, "1").completingCall, 5);
        QCOMPARE(claim(late, "1", true).verdict, Verdict::TooLate);
        QCOMPARE(claim(afterCalls(late, "5"), "1", true).verdict, Verdict::WinsOnThisCall);

        applyEdit(late, edits::removeCards(late, gamesFrom(0, late), IndexSet::of(0)));
        QCOMPARE(claim(late, "1").verdict, Verdict::NotInPlay);
        QVERIFY(GameState(late, 0).winners().empty());
    }

    void numbersReadOutAreChecked()
    {
        const auto check = [](std::string_view numbers) {
            return checkReadNumbers(NumberSet(callsOf(numbers)), parsePattern("any-line"), CallSheet(callsOf("1-6")),
                                    {});
        };
        QCOMPARE(check("3-6").verdict, Verdict::WinsOnThisCall);
        QCOMPARE(check("1-4").verdict, Verdict::WinsSinceEarlierCall);
        QCOMPARE(check("4-6").verdict, Verdict::NotYet);
        QCOMPARE(check("4-8").missing.balls(), callsOf("7 8"));
    }

    void acceptedClaimsAreTheResult()
    {
        Match match = afterCalls(sampleNight(), "3 17 41 53 73 5 49 64");
        QCOMPARE(GameState(match, 0).winners()[0].label, "1");
        applyEdit(match, edits::decideCard(match, 0, 2, false));
        applyEdit(match, edits::decideCard(match, 0, 1, true));
        const GameState state(match, 0);
        QCOMPARE(state.winners().size(), 1U);
        QCOMPARE(state.winners()[0].label, "2");
        QCOMPARE(state.winners()[0].call, 8);
        QCOMPARE(state.ranking().front(), 1U);
    }

    void drawingIsUniform()
    {
        const RandomSource random = seededRandom(3);
        const NumberSet called(callsOf("1-10 40"));
        constexpr int each = 1000;
        std::map<int, int> counts;
        for (int draw = 0; draw < 64 * each; ++draw)
            ++counts[required(drawBall(called, 75, random)).number()];
        QCOMPARE(counts.size(), 64U);
        double chiSquare = 0;
        for (const auto& [number, count] : counts) {
            QVERIFY(!called.contains(Ball(number)));
            chiSquare += double(count - each) * (count - each) / each;
        }
        QVERIFY2(chiSquare < 103.4, "the 99.9% point for 63 degrees of freedom");
        QVERIFY(!drawBall(NumberSet(callsOf("1-25")), 25, random));
    }

    void drawingRejectsTheBitsThatWouldBiasIt()
    {
        // 2³² mod 75 is 46, so the values below 46 are the surplus.
        std::vector<std::uint32_t> bits{46, 45, 0};
        const RandomSource scripted = [&] {
            const std::uint32_t next = bits.back();
            bits.pop_back();
            return next;
        };
        QCOMPARE(drawBall({}, 75, scripted), Ball(47));
    }
};

const Suite<PlayTest> suite;

} // namespace play_test

#include "play_test.moc"
