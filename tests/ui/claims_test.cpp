#include "core/edit/call_edits.h"
#include "core/edit/check_edits.h"
#include "core/edit/new_matches.h"
#include "core/model/life.h"
#include "core/report/results_report.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/parts/players/card_actions.h"

#include <QAction>
#include <QComboBox>
#include <QTest>

namespace claims_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

/// The last ball completes both.
constexpr const char* topRowsOfCards1And2 = "3 41 53 73 5 49 64 17";

} // namespace

class ClaimsTest : public QObject {
    Q_OBJECT

private slots:
    void aCompleteCardThatIsLeftIsNamed()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call(topRowsOfCards1And2);
        Desk::claim("1");
        QCOMPARE(desk.text("deskText"), "A win on this call");
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.text("callMessage"), "First accept or reject this claim.");
        Desk::press(Qt::Key_Escape);
        QCOMPARE(desk.text("callMessage"), "Complete, but not accepted: Card 1 (Table 10).");
        QVERIFY(desk.find("callEntry")->hasFocus());
    }

    void everyOtherCompleteCardIsNamedBesideTheWinner()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("1-75");
        Desk::acceptClaim("2");
        BINGO_CONTAINS(desk.text("closestHeading"), "Also complete: Cards 5, 1, 6, 4 and 1 more");
    }

    void aClaimIsSettledWithTheMouseAlone()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("3 17 41 53 73");
        desk.clickCard("cards", 1);
        QCOMPARE(desk.text("deskState"), "CALLING");
        desk.clickCard("cards", 0);
        QCOMPARE(desk.text("deskDetail"), "Card 1 (Table 10)");
        for (const char* step : {"Accept", "Announce", "Next stage"})
            desk.clickStep(step);
        QCOMPARE(desk.document().liveIndex(), 1U);
        QVERIFY(desk.find("callEntry")->hasFocus());
    }

    void noBallIsCalledWhileAWinningClaimWaits()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call(topRowsOfCards1And2);
        Desk::claim("1");
        Desk::press(Qt::Key_F5);
        QCOMPARE(desk.text("callMessage"), "First accept or reject this claim.");
        QCOMPARE(desk.document().calls().size(), 8U);
        QCOMPARE(desk.text("deskText"), "A win on this call");

        Desk::press(Qt::Key_Escape);
        Desk::press(Qt::Key_F5);
        QCOMPARE(desk.document().calls().size(), 9U);
    }

    void aBallThatIsTypedDuringACheckIsQuotedAndNeverShown()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call(topRowsOfCards1And2);
        Desk::claim("1");
        Desk::press(Qt::Key_F3);
        desk.call("4");
        QCOMPARE(desk.text("callMessage"), "“4” was not taken. First announce the winners, or choose Another claim.");
        QVERIFY(!desk.room().contains("Card 4"));
    }

    void theBallAfterARejectedClaimIsCalled()
    {
        Desk desk;
        desk.openMatch(fundraiser());
        desk.trigger("showPlay");
        desk.call("75");
        Desk::claim("3");
        Desk::press(Qt::SHIFT | Qt::Key_F3);
        desk.call("24");
        QCOMPARE(desk.room(), "Game 1: I 24. 2 calls");
    }

    void aNameThatFitsSeveralIsChosenInTheBar()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("4 28 44 56 75");
        Desk::claim("tab");
        QCOMPARE(desk.text("deskDetail"), "“tab” fits more than one.");
        desk.clickStep("Table 2");
        QCOMPARE(desk.text("deskDetail"), "Card 3 (Table 2)");
        QCOMPARE(desk.prompts.asked, QStringList());
    }

    void aCardThatMayBeMistypedIsNotTurnedAwayWithoutAWord()
    {
        std::vector<LabelledHand> cards = Lineup(sampleNight(), 0).labelledHands();
        cards[0].hand.card = cardOf("22 15 31 46 61 2 17 32 47 62 3 18 0 48 63 4 19 34 49 64 5 20 35 50 65");
        Desk desk;
        desk.openMatch(suggestedNight(Deck(highestHallBall, cards)));
        desk.call("15 2 3 4 5");
        Desk::claim("1");
        BINGO_CONTAINS(desk.text("deskDetail"), "This card has 22 under B");
    }

    void aCardIsRejectedOnceOnACall()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        for (const char* ball : {"75", "74"}) {
            desk.call(ball);
            for (int shout = 0; shout < 2; ++shout) {
                Desk::claim("3");
                Desk::press(Qt::SHIFT | Qt::Key_F3);
                Desk::press(Qt::Key_Escape);
            }
        }
        QCOMPARE(desk.document().prize().claims.size(), 2U);
    }

    void undoAsksBeforeItTakesAWinAway()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call(topRowsOfCards1And2);
        Desk::acceptClaim("1");
        Desk::press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(desk.text("deskDetail"), "If it is taken back: Card 1 (Table 10) gives back Tea.");
        Desk::press(Qt::Key_Escape);
        QCOMPARE(desk.document().match().payouts().size(), 1U);

        Desk::press(Qt::CTRL | Qt::Key_Z);
        desk.clickStep("Take it back");
        QVERIFY(desk.document().match().payouts().empty());
        BINGO_CONTAINS(desk.text("callMessage"), "Undo: Announce the win of");
        QCOMPARE(desk.text("deskText"), "Accepted: Card 1 (Table 10)");
    }

    void aWinnerIsNamedAfterTheGame()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call(topRowsOfCards1And2);
        Desk::acceptClaim("1");
        Desk::press(Qt::Key_Return);
        Desk::press(Qt::Key_Up);
        QVERIFY(desk.document().isFinished());
        desk.prompts.answers << "Make the Change";
        desk.inDialog("cardsInPlay", [](const Driver& dialog) {
            const auto* scopes = dialog.find<QComboBox>("scope");
            dialog.choose("scope", scopes->findText("Game 1, which is finished"));
            dialog.fill("heldCards", "1");
            dialog.fill("holder", "Top table");
            Driver::press(Qt::Key_Return);
            dialog.click("confirm");
        });
        QCOMPARE(Lineup(desk.document().match(), 0).holder(0), "Top table");
        QCOMPARE(Lineup(desk.document().match(), 1).holder(0), "Table 10");
        QVERIFY(desk.document().isFinished());
        BINGO_CONTAINS(desk.prompts.detail, "Only the names of its holders would change.");
    }

    void afterTheLastGameAHolderIsNamedForAllAndNoGameIsAdded()
    {
        Match match = stagedNight();
        for (PrizeIndex game = 0; game < match.prizeCount(); ++game)
            applyEdit(match, edits::call(match, game, {Ball(static_cast<int>(game) + 1)}));
        finishPlayedGames(match);
        Desk desk;
        desk.openMatch(match);
        desk.prompts.answers << "Make the Change";
        desk.inDialog("cardsInPlay", [](const Driver& dialog) {
            dialog.fill("heldCards", "1");
            dialog.fill("holder", "Top table");
            Driver::press(Qt::Key_Return);
            Driver::press(Qt::Key_Return);
        });
        QCOMPARE(desk.document().match().prizeCount(), 4U);
        for (PrizeIndex game = 0; game < 4; ++game)
            QCOMPARE(Lineup(desk.document().match(), game).holder(0), "Top table");
        // The first two are the stages of one game.
        QCOMPARE(report::Results(desk.document().match()).totals.front().games, 3U);
    }

    void aBallThatIsTypedButNotEnteredIsAskedAboutBeforeAClaim()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("3 17 41 53");
        Desk::type("73");
        Desk::press(Qt::Key_F8);
        QCOMPARE(desk.text("deskText"), "“73” is typed. Is it a call or a claim?");
        Desk::press(Qt::Key_Return);
        desk.call("1");
        QCOMPARE(desk.text("deskText"), "A win on this call");
        QCOMPARE(desk.text("callEntry"), "");
    }

    void findStaysOnTheCardThatIsTypedInFull()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        const auto* cards = desk.window().findChild<CardActions*>();
        for (const char* label : {"2", "3"}) {
            Desk::press(Qt::CTRL | Qt::Key_F);
            Desk::type(label);
            Desk::press(Qt::Key_Return);
            QCOMPARE(desk.document().state()->lineup().label(required(cards->selected())).text(), label);
        }
    }

    void claimsOnOneBallAreAnnouncedTogether()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call(topRowsOfCards1And2);
        desk.trigger("speakCalls");
        Desk::claim("1");
        BINGO_CONTAINS(desk.room(), "Card 1 Table 10: Checking…");
        Desk::hold(Qt::Key_F3);
        BINGO_CONTAINS(desk.room(), "Card 1 Table 10: Bingo!");
        Desk::claim("002");
        Desk::pressTwice(Qt::Key_F3);
        QCOMPARE(desk.document().prize().claims.size(), 2U);
        QCOMPARE(desk.speaker.said, QStringList());

        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.speaker.said, QStringList{"Bingo! Card 1 (Table 10) and Card 2 (Table 10). a share of Tea."});
    }

    void aHoldersNameShowsEveryCompleteCard()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call(topRowsOfCards1And2);
        Desk::claim("table 10");
        QCOMPARE(desk.items("claimedCards").size(), 2);
        QCOMPARE(desk.text("deskDetail"), "Cards 1 and 2 (Table 10)");
        Desk::press(Qt::Key_F3);
        QCOMPARE(desk.items("claims").size(), 2);
        Desk::press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(desk.items("claims").size(), 0);
    }

    void aFalseClaimCannotBeAcceptedAndTheRoomSeesWhy()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("4 28 44 56");
        Desk::claim("99");
        QCOMPARE(desk.text("callMessage"), "“99” was not taken. No card has that number, name or holder.");
        desk.call("3");
        Desk::press(Qt::Key_F3);
        QCOMPARE(desk.text("callMessage"), "That claim is not a win, so it cannot be accepted.");
        Desk::press(Qt::Key_Return);
        BINGO_CONTAINS(desk.room(), "Not yet It needs O 75");
        Desk::press(Qt::Key_F5);
        QVERIFY(desk.find("callEntry")->hasFocus() && desk.find("board")->isVisible());
    }

    void theHouseRuleChangesTheVerdictOnShow()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("3 17 41 53 73 9");
        Desk::claim("1");
        desk.click("lastCall");
        QCOMPARE(desk.text("deskText"), "Too late: a win since call 5");
        desk.click("lastCall");
        desk.clickStep("Accept");
        QVERIFY(desk.document().prize().hasAccepted(CardIndex{0}));
    }

    void aWinThatStandsCountsThoughItsBallIsTakenBack()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("3 17 41 53 73");
        Desk::acceptClaim("1");
        Desk::press(Qt::Key_F7);
        QCOMPARE(desk.text("deskText"), "No longer complete: Card 1 (Table 10). Does the win stand?");
        QCOMPARE(desk.document().calls().size(), 5U);
        desk.clickStep("It stands");
        QCOMPARE(desk.document().calls().size(), 4U);
        QCOMPARE(report::Results(desk.document().match()).totals.front().wins, 1U);
    }

    void aClaimWaitsWhileACallIsCorrectedForIt()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("3 17 41 53 74");
        Desk::claim("1");
        desk.inDialog("correctCall", [](const Driver& dialog) {
            dialog.fill("replacement", "73");
            dialog.click("confirm");
        });
        BINGO_CONTAINS(desk.room(), "O 74 should have been O 73");
        QCOMPARE(desk.text("deskText"), "A win on this call");
        Desk::press(Qt::Key_F3);
        BINGO_CONTAINS(desk.room(), "Card 1 Table 10: Bingo!");
        Desk::press(Qt::Key_Return);
        QVERIFY(!desk.find("claimPanel")->isVisible());
    }

    void aLateClaimForAnEarlierStageLeavesTheLiveOneLive()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call(topRowsOfCards1And2);
        Desk::acceptClaim("1");
        Desk::press(Qt::Key_Return);
        desk.call("9");
        Desk::claim("2");
        QCOMPARE(desk.text("deskText"), "Late claim for “Any line”: A win on call 8");
        Desk::press(Qt::Key_PageDown);
        QCOMPARE(desk.text("deskText"), "Not yet");
        Desk::press(Qt::Key_PageUp);
        Desk::press(Qt::Key_F3);
        Desk::press(Qt::Key_Return);
        BINGO_CONTAINS(desk.text("deskText"), "Is Card 2 (Table 10) a joint winner?");
        Desk::press(Qt::Key_Return);
        BINGO_CONTAINS(desk.room(), "Any line: Card 1 (Table 10) and Card 2 (Table 10)");

        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.room(), "Game 1, stage 2 of 2: B 9. 9 calls");
        QVERIFY(desk.document().match().prize(0).finished);
    }

    void aStageWhoseWinIsSpoiledIsPlayedOnWithAllTheCalls()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("3 17 41 53 73");
        Desk::acceptClaim("1");
        Desk::press(Qt::Key_Return);
        desk.call("9");

        desk.inDialog("correctCall", [](const Driver& dialog) {
            dialog.fill("miscall", "73");
            dialog.fill("replacement", "74");
            dialog.click("confirm");
        });
        desk.clickStep("Take it back");
        QCOMPARE(desk.document().liveIndex(), 0U);
        desk.call("73");
        Desk::acceptClaim("1");
        QCOMPARE(desk.room(), "Game 1, stage 1 of 2: O 73. 7 calls. Bingo! Card 1 (Table 10) · Tea");
    }

    void withNoCardsTheNumbersReadOutAreChecked()
    {
        Desk desk;
        desk.openMatch(suggestedNight(Deck(highestHallBall)));
        desk.call("4 17 33 52 70");
        Desk::claim("4 17 34");
        BINGO_CONTAINS(desk.text("deskDetail"), "Missing: N34");
        Desk::press(Qt::Key_Escape);
        Desk::claim("4 17 33");
        desk.call("52 70");
        desk.fill("claimantName", "Table B");
        Desk::press(Qt::Key_F3);
        Desk::press(Qt::Key_Return);
        BINGO_CONTAINS(desk.room(), "Bingo! Table B");
    }

    void outsideANightAWinLeadsOnToTheNextGame()
    {
        Desk desk;
        desk.openMatch(withJob(stagedNight(), Job::Scored));
        desk.call("3 17 41 53 73");
        desk.click("bannerNextGame");
        QCOMPARE(desk.document().gameIndex(), 1U);
        QVERIFY(desk.document().match().prize(0).finished);
    }
};

const Suite<ClaimsTest> suite;

} // namespace claims_test

#include "claims_test.moc"
