#include "core/edit/call_edits.h"
#include "core/edit/new_matches.h"
#include "core/io/pattern_text.h"
#include "core/model/game_number.h"
#include "core/night/house_options.h"
#include "core/night/programme.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace night_test {

using namespace bingo;
using namespace bingo::test;

class NightTest : public QObject {
    Q_OBJECT

private slots:

    void stagesCountAsOneGameOnlyInANight()
    {
        const auto numbersOf = [](const Match& match) {
            std::string text;
            for (PrizeIndex game = 0; game < match.prizeCount(); ++game)
                text += GameNumber(match, game).text() + ' ';
            return text;
        };
        QCOMPARE(numbersOf(stagedNight()), "1 1b 2 3 ");
        QCOMPARE(numbersOf(withJob(stagedNight(), Job::Scored)), "1 2 3 4 ");
    }

    void onlyColumnsThatNoWayUsesAreSkipped()
    {
        Programme programme = Programme::of(stagedNight());
        programme.rows.at(3).goal = parsePattern("letter-x");
        QCOMPARE(skippedBalls(nightOf(*stagedNight().deck(0), programme), 2), NumberSet());
        programme.rules.skipsUnusedColumns = true;
        const Match match = nightOf(*stagedNight().deck(0), programme);
        QCOMPARE(skippedBalls(match, 0), NumberSet());
        QCOMPARE(skippedBalls(match, 2), NumberSet(callsOf("16-60")));
        // The X crosses that column only on the free cell.
        QCOMPARE(skippedBalls(match, 3), NumberSet(callsOf("31-45")));
    }

    void wildNumbersDoNotCountAgainstTheBonus()
    {
        Programme programme = Programme::of(stagedNight());
        programme.rows.at(0).bonus.calls = 4;
        Match match = nightOf(*stagedNight().deck(0), programme);
        QVERIFY(earnsBonus(match, 0, 4) && !earnsBonus(match, 0, 5) && !earnsBonus(match, 2, 1));
        applyEdit(match, edits::callWild(match, 0, {Wild::Kind::Odd}));
        QCOMPARE(match.callsOf(0).size(), 38U);
        QVERIFY(earnsBonus(match, 0, 42) && !earnsBonus(match, 0, 43));
        QCOMPARE(errorOf([&] { std::ignore = edits::callWild(match, 0, {}); }),
                 "wild numbers come before the first call");
    }

    void aPlayedStageKeepsItsCalls()
    {
        Match match = stagedNight();
        applyEdit(match, edits::call(match, 0, callsOf("1")));
        applyEdit(match, edits::call(match, 1, callsOf("2")));
        Programme programme = Programme::of(match);
        programme.remove(0);
        QCOMPARE(edited(match, edits::setProgramme(match, programme)).callsOf(0), callsOf("1 2"));

        applyEdit(match, edits::call(match, 2, callsOf("3")));
        programme = Programme::of(match);
        programme.rows.at(2).link = Link::NextStage;
        QCOMPARE(errorOf([&] { std::ignore = edits::setProgramme(match, programme); }),
                 "game 2 has been played, and would lose or gain the calls of another game");
    }
};

const Suite<NightTest> suite;

} // namespace night_test

#include "night_test.moc"
