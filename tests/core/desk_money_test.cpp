#include "core/again/run_again.h"
#include "core/desk/room_events.h"
#include "core/door/balance.h"
#include "core/door/sales.h"
#include "core/edit/game_edits.h"
#include "core/night/live.h"
#include "core/night/programme.h"
#include "core/report/money_report.h"
#include "tests/support/fixtures.h"
#include "tests/support/hall.h"
#include "tests/support/suite.h"

#include <QTest>

namespace desk_money_test {

using namespace bingo;
using namespace bingo::test;

namespace {

/// Cards 1 and 2 complete their top rows on the last of these, and only card 1 needs 73.
constexpr const char* twoTopRows = "call 3 41 53 73 5 49 64 17";

Edit awarding(const Match& night, PrizeIndex game, Award award, Bonus bonus = {})
{
    Programme programme = Programme::of(night);
    programme.currency = {"£"};
    programme.rows.at(game).award = std::move(award);
    programme.rows.at(game).bonus = std::move(bonus);
    return edits::setProgramme(night, programme);
}

Match nightFor(Award award, Bonus bonus = {})
{
    return edited(stagedNight(), awarding(stagedNight(), 0, std::move(award), std::move(bonus)));
}

QString reportOn(const Match& night, const Log& log)
{
    const report::Diary diary{.log = log, .money = [](Money amount) { return Currency().plain(amount); }};
    return QString::fromStdString(report::plainTextOf(report::Treasury(night, diary).report)).simplified();
}

Money paidOut(const Hall& hall)
{
    return Balance(hall.night()).paidOut;
}

MatchRecord stored(const QString& name)
{
    return readMatchBytes(dataBytes("match/" + name));
}

} // namespace

class DeskMoneyTest : public QObject {
    Q_OBJECT

private slots:
    void aCorrectionAsksWhetherAPaidWinStands_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<Money>("paid");
        QTest::addColumn<PrizeIndex>("live");
        QTest::newRow("cancel") << "cancel" << Money{1000} << PrizeIndex{1};
        QTest::newRow("keep") << "keep" << Money{1000} << PrizeIndex{1};
        QTest::newRow("take back") << "take-back" << Money{0} << PrizeIndex{0};
    }

    void aCorrectionAsksWhetherAPaidWinStands()
    {
        QFETCH(const QString, answer);
        QFETCH(const Money, paid);
        QFETCH(const PrizeIndex, live);
        Hall hall(nightFor({Money{1000}}));
        hall.run("call 3 17 41 53 73; claim 1; accept; announce; next; call 9; correct 73 74");
        QCOMPARE(hall.said(), "Question | No longer complete: Card 1 (Table 10). Does the win stand? | If it is taken "
                              "back: Card 1 (Table 10) gives back £10.00.");
        hall.run("answer " + answer);
        hall.restart();
        QCOMPARE(paidOut(hall), paid);
        QCOMPARE(Balance(hall.night()).cashInTin(), -paid);
        QCOMPARE(liveGame(hall.night()), live);
        // Either way, the ledger tells of the payout.
        BINGO_CONTAINS(reportOn(hall.night(), hall.log()), "Announce the win of Card 1 (Table 10) in game 1");
    }

    void aSharedPrizeGoesToTheOtherWinnerWhenOneIsTakenBack()
    {
        Hall hall(nightFor({Money{1000}}));
        hall.run(QString(twoTopRows) + "; claim table 10; accept; announce; take-back 73");
        BINGO_CONTAINS(hall.said(), "Card 1 (Table 10) gives back £5.00. Card 2 (Table 10) gets £5.00 more.");
        hall.run("answer take-back");
        QCOMPARE(hall.night().payouts().size(), 1U);
        QCOMPARE(paidOut(hall), 1000);
    }

    void undoingAnAnnouncementOrDeletingItsGameAsksToo()
    {
        for (const auto& [answer, paid] : {std::pair("answer keep", 1000), {"answer take-back", 0}}) {
            for (const bool undoes : {true, false}) {
                Hall hall(nightFor({Money{1000}}));
                hall.run("call 3 17 41 53 73; claim 1; accept; announce");
                undoes ? hall.run("undo") : hall.apply(edits::deleteGame(hall.night(), 0));
                BINGO_CONTAINS(hall.said(), "gives back £10.00.");
                hall.run(answer);
                QCOMPARE(paidOut(hall), paid);
            }
        }
    }

    void aLateJointWinnerIsConfirmedAndTheRoomIsTold_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<Money>("paid");
        QTest::addColumn<QString>("told");
        QTest::newRow("afresh") << "share" << Money{1000} << "£5.00 each";
        QTest::newRow("as well") << "pay" << Money{1500} << "Card 1 (Table 10). £10.00. Card 2 (Table 10). £5.00";
    }

    void aLateJointWinnerIsConfirmedAndTheRoomIsTold()
    {
        QFETCH(const QString, answer);
        QFETCH(const Money, paid);
        QFETCH(const QString, told);
        Hall hall(nightFor({Money{1000}}));
        hall.run(QString(twoTopRows) + "; claim 1; accept; announce; next; call 9; claim 2; accept; announce");
        BINGO_CONTAINS(hall.said(),
                       "Card 2 (Table 10) gets £5.00. If it is shared afresh: Card 1 (Table 10) gives back £5.00.");
        const RoomPage before = hall.page();
        hall.run("answer " + answer);
        QCOMPARE(paidOut(hall), paid);
        BINGO_CONTAINS(QString::fromStdString(eventsBetween(before, hall.page()).at(0).words), told);
        QCOMPARE(liveGame(hall.night()), 1U);
    }

    void aWinThatWasLeftStandingCostsTheTrueWinnerNothing()
    {
        Hall hall(nightFor({Money{1000}}));
        hall.run("call 3 41 53 5 49 17 73; claim 1; accept; announce; correct 73 64; answer keep; claim 2; accept; "
                 "announce");
        BINGO_CONTAINS(hall.said(), "Card 2 (Table 10) gets £10.00. If it is shared afresh:");
    }

    void aLateWinnerWhoIsPaidAsWellGetsNoSecondThing()
    {
        Hall hall(nightFor({Money{1000}, "wine"}));
        hall.run(QString(twoTopRows) + "; claim 1; accept; announce; next; claim 2");
        BINGO_CONTAINS(hall.said(), "Its prize has been given out already.");
        hall.run("accept");
        hall.send(hall.prompt().stepFor(desk::Key::Reject)->command);
        QCOMPARE(hall.night().prize(0).claims.size(), 1U);

        hall.run("claim 2; accept; announce");
        BINGO_CONTAINS(hall.said(), "gets £5.00. If it is shared afresh: Card 1 (Table 10) gives back £5.00. Card 2 "
                                    "(Table 10) gets £5.00 + a share of wine.");
        hall.run("answer pay");
        QCOMPARE(hall.room().count("wine"), 1);
    }

    void aThingThatWasDrawnForComesBackOnlyFromItsWinner()
    {
        Hall hall(stagedNight());
        hall.run(QString(twoTopRows) + "; claim table 10; accept; announce; lots; undo");
        BINGO_CONTAINS(hall.said(), "Take the draw back?");
        hall.run("answer cancel; take-back");
        QCOMPARE(hall.said().count("gives back"), 1);
        BINGO_CONTAINS(hall.said(), "gives back Tea.");
    }

    void aPrizeIsNeverPaidASecondTimeUnasked()
    {
        Hall hall(nightFor({Money{1000}}));
        hall.run(QString(twoTopRows) + "; claim 1; accept; announce; claim 1; reject");
        QCOMPARE(hall.refusalOf("answer keep"), "that is no answer to this question");
        hall.run("answer cancel; undo; answer keep");
        QVERIFY(!hall.night().desk().is<phase::Checking>());
        hall.run("undo; answer keep; claim 2; accept; announce");
        BINGO_CONTAINS(hall.said(), "If it is shared afresh: Card 1 (Table 10) gives back £10.00.");
        hall.run("answer share");
        QCOMPARE(paidOut(hall), 1000);
    }

    void aCorrectionThatBringsAWinWithinTheSnowballAsks()
    {
        for (const auto& [answer, paid] : {std::pair("answer keep", 1000), {"answer correct", 6000}}) {
            Hall hall(nightFor({Money{1000}}, {5, {Money{6000}}, Snowball{5000, 4, 1000, 1}}));
            hall.run("call 9 3 17 41 53 73; claim 1; accept; announce; take-back 9");
            BINGO_CONTAINS(hall.said(), "Card 1 (Table 10) gets £50.00 more.");
            hall.run(answer);
            QCOMPARE(paidOut(hall), paid);
            QCOMPARE(hall.room().contains("with the snowball"), paid == 6000);
            QCOMPARE(hall.log().back().text,
                     paid == 6000 ? "Take back B9 · Card 1 (Table 10) gets £50.00 more." : "Take back B9");
        }
    }

    void aSumAndAThingAreBothGiven()
    {
        Hall hall(nightFor({Money{1000}, "wine"}));
        hall.run("call 3 17 41 53 73; claim 1; accept; announce");
        QCOMPARE(paidOut(hall), 1000);
        BINGO_CONTAINS(hall.room(), "Card 1 (Table 10) · £10.00 + wine");
    }

    void aThirdOfThreeHundredIsOneHundred()
    {
        Hall hall(nightFor({Share(1, 3)}));
        hall.apply(edits::sell(hall.night(), std::array{Sale{"Table 10", IndexSet::range(0, 6), 30'000}}));
        hall.run("call 3 17 41 53 73; claim 1; accept; announce");
        QCOMPARE(paidOut(hall), 10'000);
    }

    void aSnowballGrowsUntilItIsWon()
    {
        const Match night = nightFor({Money{1000}}, {5, {Money{6000}}, Snowball{5000, 4, 1000, 1}});
        Hall missed(night);
        missed.run("call 9 3 17 41 53 73; claim 1; accept; announce");
        QCOMPARE(paidOut(missed), 1000);
        const Bonus grown = runAgain(missed.night()).prize(0).bonus;
        QVERIFY(grown.calls == 6 && grown.award == Award{Money{7000}});
        BINGO_CONTAINS(reportOn(missed.night(), {}), "70.00");
        BINGO_CONTAINS(Hall(runAgain(missed.night())).room(), "Snowball within 6 calls: £70.00");

        Hall won(night);
        won.run("call 3 17 41 53 73; claim 1; accept; announce");
        BINGO_CONTAINS(won.room(), "with the snowball");
        const Bonus reset = runAgain(won.night()).prize(0).bonus;
        QVERIFY(reset.calls == 4 && reset.award == Award{Money{5000}});
    }

    void theCountedCashIsComparedWithTheTin()
    {
        Match night = fundraiser(1);
        applyEdit(night, edits::setCounted(night, 1950));
        BINGO_CONTAINS(reportOn(night, {}), "19.50");
        BINGO_CONTAINS(reportOn(night, {}), "-0.50");
    }

    void aStoredNightResumesInItsCheck()
    {
        Hall hall(stored("version-3-night.bingo").match);
        BINGO_CONTAINS(hall.said(), "Checking | Not yet | Card 2 (María)");
        QCOMPARE(Balance(hall.night()).cashInTin(), 2000);
        QCOMPARE(hall.night().accounts().counted, 1950);
        hall.run("reject; announce");
        QCOMPARE(paidOut(hall), 1000 + 6000);
    }

    void anOldNightKeepsItsFigures()
    {
        const Balance balance(stored("books.bingo").match);
        QCOMPARE(balance.flows.takings(), 15'500);
        QCOMPARE(balance.paidOut, 9001);
        QCOMPARE(balance.cashInTin(), 5399);

        const Match own = stored("own-cards.bingo").match;
        QVERIFY(!countsMoney(own));
        QCOMPARE(payoutsOf(own, 0).at(0).thing, "5 €");
        QCOMPARE(payoutsOf(own, 1).at(0).thing, "50%");
    }

    void anOldSnowballCountsOnceItsAwardIsCorrected()
    {
        for (const auto& [answer, more] : {std::pair("answer keep", 0), {"answer correct", 6000}}) {
            Hall hall(stored("snowball.bingo").match);
            const Money before = paidOut(hall);
            Programme programme = Programme::of(hall.night());
            const auto row = std::ranges::find(programme.rows, "Snowball £60",
                                               [](const ProgrammeRow& one) { return one.bonus.award.thing; });
            QVERIFY(row != programme.rows.end());
            row->bonus.award = {Money{6000}};
            hall.apply(edits::setProgramme(hall.night(), programme));
            BINGO_CONTAINS(hall.said(), "That changes what a winner is due. Correct the payout?");
            hall.run(answer);
            QCOMPARE(paidOut(hall) - before, more);
        }
    }
};

const Suite<DeskMoneyTest> suite;

} // namespace desk_money_test

#include "desk_money_test.moc"
