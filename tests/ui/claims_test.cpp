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
    void typingAlwaysStartsANewCheck()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call(topRowsOfCards1And2);
        Desk::claim("1");
        QCOMPARE(desk.text("verdict"), "A win on this call");
        Desk::type("4");
        Desk::press(Qt::Key_F3);
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.text("verdict"), "Not yet");
        QVERIFY(desk.document().prize().claims.empty());

        QCOMPARE(desk.text("claimReminder"), "Complete, but not accepted: card 1.");
        Desk::press(Qt::Key_Escape);
        QCOMPARE(desk.text("callMessage"), "Complete, but not accepted: card 1.");
        QVERIFY(desk.find("callEntry")->hasFocus());
    }

    void noBallIsCalledWhileAWinningClaimWaits()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call(topRowsOfCards1And2);
        Desk::claim("1");
        Desk::press(Qt::Key_F5);
        BINGO_CONTAINS(desk.text("callMessage"), "Not called: a claim waits.");
        QCOMPARE(desk.document().calls().size(), 8U);
        QCOMPARE(desk.text("verdict"), "A win on this call");

        Desk::press(Qt::Key_Escape);
        Desk::press(Qt::Key_F5);
        QCOMPARE(desk.document().calls().size(), 9U);
    }

    void ballsTypedAsClaimsAfterAWinAreNamed()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call(topRowsOfCards1And2);
        Desk::claim("1");
        Desk::press(Qt::Key_F3);
        for (const char* ball : {"4", "67"}) {
            Desk::type(ball);
            Desk::press(Qt::Key_Return);
        }
        QCOMPARE(desk.text("claimReminder"), "Not called: 4 and 67. Esc goes back to calling.");
        Desk::press(Qt::Key_Escape);
        QCOMPARE(desk.text("callMessage"), "Checked as a claim, and not called: 4 and 67.");
    }

    void aBallTypedAfterAFalseClaimIsNamed_data()
    {
        QTest::addColumn<bool>("isRejected");
        QTest::newRow("rejected") << true;
        QTest::newRow("waved away") << false;
    }

    void aBallTypedAfterAFalseClaimIsNamed()
    {
        QFETCH(const bool, isRejected);
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("75");
        Desk::claim("3");
        QCOMPARE(desk.text("claimReminder"), "");
        if (isRejected)
            Desk::press(Qt::SHIFT | Qt::Key_F3);
        Desk::type("67");
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.text("claimReminder"), "Not called: 67. Esc goes back to calling.");
    }

    void aBareNumberRemindsOfItsOtherSeries()
    {
        std::vector<LabelledHand> cards = Lineup(sampleNight(), 0).labelledHands();
        cards[1].label = Label("B-1");
        cards[2].label = Label("B-3");
        Desk desk;
        desk.openMatch(suggestedNight(Deck(highestHallBall, cards)));
        desk.call("5 17 41 49 64");
        Desk::claim("red 1");
        QCOMPARE(desk.text("verdict") + ". " + desk.text("claimReminder"),
                 "No such card. Cards with that number: “1” and “B-1”.");
        for (const char* typed : {"1", "#1", "Card #1"}) {
            Desk::claim(typed);
            QCOMPARE(desk.text("claimReminder"), "B-1 has the same number, and is complete. Ask which series.");
        }
        // Enter would otherwise reject a winner whose paper shows no series.
        Desk::press(Qt::Key_Return);
        QVERIFY(desk.document().prize().claims.empty());
        Desk::press(Qt::Key_Escape);
        Desk::claim("b3");
        QCOMPARE(desk.text("verdict") + desk.text("claimReminder"), "Not yet");
        Desk::claim("3");
        QCOMPARE(desk.text("verdict"), "Not yet");
        QCOMPARE(desk.text("claimReminder"), "This is B-3. The other set's card of that number was not imported.");
        for (const char* typed : {"1 b", "B no. 1", "b1"}) {
            Desk::claim(typed);
            QCOMPARE(desk.text("verdict"), "A win on this call");
        }
        Desk::press(Qt::Key_F3);
        // As with any numbered card, only one that has won is listed as a player.
        QCOMPARE(report::Results(desk.document().match()).totals.size(), 1U);
    }

    void aCardThatMayBeMistypedIsNotTurnedAwayWithoutAWord()
    {
        std::vector<LabelledHand> cards = Lineup(sampleNight(), 0).labelledHands();
        cards[0].hand.card = cardOf("22 15 31 46 61 2 17 32 47 62 3 18 0 48 63 4 19 34 49 64 5 20 35 50 65");
        Desk desk;
        desk.openMatch(suggestedNight(Deck(highestHallBall, cards)));
        desk.call("15 2 3 4 5");
        Desk::claim("1");
        BINGO_CONTAINS(desk.text("claimReminder"), "This card has 22 under B");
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
        QCOMPARE(desk.prompts.detail, "Card 1 would no longer be accepted as a winner.");
        QCOMPARE(desk.document().prize().claims.size(), 1U);

        desk.prompts.answers << "Undo It";
        Desk::press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(desk.document().prize().claims.size(), 0U);
        BINGO_CONTAINS(desk.text("callMessage"), "Undo: Accept the claim of");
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
        QCOMPARE(desk.document().stateOf(0)->lineup().holder(0), "Top table");
        QCOMPARE(desk.document().stateOf(1)->lineup().holder(0), "Table 10");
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
            QCOMPARE(desk.document().stateOf(game)->lineup().holder(0), "Top table");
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
        QCOMPARE(desk.prompts.asked, QStringList{"Call O73 first?"});
        QVERIFY(!desk.find("claimPanel")->isVisible());
        desk.prompts.answers << "Call It First";
        Desk::claim("1");
        QCOMPARE(desk.text("verdict"), "A win on this call");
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
        QCOMPARE(desk.speaker.said, QStringList{"Bingo! Card 1 (Table 10) and Card 2 (Table 10)."});
    }

    void aHoldersNameShowsEveryCompleteCard()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call(topRowsOfCards1And2);
        Desk::claim("table 10");
        QCOMPARE(desk.items("claimedCards").size(), 2);
        QCOMPARE(desk.text("verdictDetail"), "Cards 1 and 2 (Table 10)");
        Desk::press(Qt::Key_F3);
        QCOMPARE(desk.items("claims").size(), 2);
        desk.prompts.answers << "Undo It";
        Desk::press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(desk.items("claims").size(), 0);
    }

    void aFalseClaimCannotBeAcceptedAndTheRoomSeesWhy()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("4 28 44 56");
        Desk::claim("99");
        QCOMPARE(desk.text("verdict"), "No such card");
        Desk::claim("3");
        QVERIFY(!desk.find("acceptClaimButton")->isEnabled());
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
        QCOMPARE(desk.text("verdict"), "Too late: a win since call 5");
        desk.click("lastCall");
        desk.click("acceptClaimButton");
        QVERIFY(desk.document().prize().hasAccepted(CardIndex{0}));
    }

    void aWinWhoseBallIsTakenBackLeadsNowhere()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("3 17 41 53 73");
        Desk::acceptClaim("1");
        Desk::press(Qt::Key_F7);
        QCOMPARE(desk.text("closestHeading"), "Card 1 was accepted, but is no longer complete");
        QVERIFY(!desk.room().contains("Card"));
        QCOMPARE(desk.text("nextStep"), "No longer a win: Card 1");
        BINGO_CONTAINS(desk.items("games").front(), "A win is in doubt");
        QCOMPARE(report::Results(desk.document().match()).totals.front().wins, 0U);
        Desk::press(Qt::Key_Return);
        QVERIFY(desk.document().prize().claims.empty());
    }

    void aWinningBallThatIsTakenBackAndCalledAgainRestoresTheWin()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("3 17 41 53 73");
        Desk::acceptClaim("1");
        const std::vector<Claim> claims = desk.document().prize().claims;
        Desk::press(Qt::Key_F7);
        desk.call("73");
        QVERIFY(desk.document().prize().claims == claims);
        BINGO_CONTAINS(desk.room(), "Bingo! Card 1");
        BINGO_CONTAINS(desk.text("nextStep"), "Won by");
        for (int step = 0; step < 2; ++step)
            Desk::press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(desk.prompts.asked, QStringList());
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
        QCOMPARE(desk.text("verdict"), "A win on this call");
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
        QCOMPARE(desk.text("claimReminder"), "A win of “Any line”. Page Up checks it there.");
        Desk::press(Qt::Key_PageUp);
        desk.prompts.answers = {"Make the Change", "Withdraw the Win"};
        Desk::press(Qt::Key_F3);
        Desk::claim("1");
        QCOMPARE(desk.text("verdict"), "Accepted already");
        Desk::press(Qt::SHIFT | Qt::Key_F3);
        Desk::press(Qt::Key_Escape);

        const Prize& first = desk.document().match().prize(0);
        QVERIFY(first.finished && first.hasAccepted(CardIndex{1}) && !first.hasAccepted(CardIndex{0}));
        QCOMPARE(desk.room(), "Game 1, stage 2 of 2: B 9. 9 calls");
        Desk::press(Qt::Key_Up);
        Desk::press(Qt::Key_F12);
        BINGO_CONTAINS(desk.prompts.asked.back(), "with no winner");
    }

    void aStageWhoseWinIsSpoiledIsPlayedOnWithAllTheCalls()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("3 17 41 53 73");
        Desk::acceptClaim("1");
        Desk::press(Qt::Key_Return);
        desk.call("9");
        desk.prompts.otherwise = [](const Prompts::Question&) { return 0; };
        desk.inDialog("correctCall", [](const Driver& dialog) {
            dialog.fill("miscall", "73");
            dialog.fill("replacement", "74");
            dialog.click("confirm");
        });
        QCOMPARE(desk.text("nextStepDetail"), "Once it is withdrawn, “Any line” is played again.");
        Desk::press(Qt::Key_Return);
        BINGO_CONTAINS(desk.prompts.detail, "The stage “Any line” is finished");
        QCOMPARE(desk.document().liveIndex(), 0U);
        desk.call("73");
        Desk::acceptClaim("1");
        QCOMPARE(desk.room(), "Game 1, stage 1 of 2: O 73. 7 calls. Bingo! Card 1 (Table 10)");
    }

    void withNoCardsTheNumbersReadOutAreChecked()
    {
        Desk desk;
        desk.openMatch(suggestedNight(Deck(highestHallBall)));
        desk.call("4 17 33 52 70");
        Desk::claim("4 17 34");
        QCOMPARE(desk.text("verdictDetail"), "Missing: N34");
        desk.fill("claimEntry", "4 17 33 52 70");
        Desk::press(Qt::Key_Return);
        desk.fill("claimantName", "Table B");
        Desk::press(Qt::Key_F3);
        Desk::press(Qt::Key_Return);
        BINGO_CONTAINS(desk.room(), "Bingo! Table B");
    }

    void outsideANightAClaimLeadsOnToTheNextGame()
    {
        Desk desk;
        desk.openMatch(withJob(stagedNight(), Job::Scored));
        desk.call("3 17 41 53 73");
        Desk::acceptClaim("1");
        desk.click("bannerNextGame");
        QCOMPARE(desk.document().gameIndex(), 1U);
        QVERIFY(desk.document().match().prize(0).finished);
    }
};

const Suite<ClaimsTest> suite;

} // namespace claims_test

#include "claims_test.moc"
