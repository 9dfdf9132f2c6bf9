#include "core/night/programme.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/parts/patterns/pattern_preview.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QMenuBar>
#include <QTest>

namespace night_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

constexpr const char* topRowOfCard1 = "3 17 41 53 73";

} // namespace

class NightTest : public QObject {
    Q_OBJECT

private slots:
    void threeGamesByKeyboardAlone()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        QCOMPARE(desk.room(), "Game 1, stage 1 of 2: Welcome. We begin with: Any line · Tea");
        desk.call(topRowOfCard1);
        Desk::acceptClaim("1");
        QCOMPARE(desk.text("deskText"), "Won by Card 1 (Table 10) · Tea");
        QCOMPARE(desk.text("deskDetail"), "Next: Two lines. Marks stay, and winning cards play on.");

        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.room(), "Game 1, stage 2 of 2: O 73. 5 calls. Keep your marks: Now playing for: Two lines");
        desk.call("10 23 37 46 75");
        Desk::acceptClaim("1");
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.room(), "Game 2: 0 calls");
        desk.call("4 75 13 67");
        Desk::acceptClaim("table 2");
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.room(), "Game 3: Interval. Next: Game 3 Any line");

        desk.restart();
        desk.open(desk.path("match.bingo"));
        Desk::claim("1");
        Desk::press(Qt::Key_Escape);
        QCOMPARE(desk.room(), "Game 3: Interval. Next: Game 3 Any line");
        desk.call("9 20 40 57 63");
        Desk::acceptClaim("4");
        Desk::press(Qt::Key_Return);
        BINGO_CONTAINS(
            desk.room(),
            "Two lines: Card 1 (Table 10). Game 2 · Four corners: Card 3 (Table 2). Game 3 · Any line: Card 4");
        QVERIFY(std::ranges::all_of(desk.document().match().games(),
                                    [](const Game& game) { return game.firstPrize().finished; }));
        desk.clickStep("Results");
        QVERIFY(desk.find("gameResults")->isVisible());
        QCOMPARE(desk.prompts.asked, QStringList());
    }

    void lookingElsewhereChangesNothingInTheRoomAndCallsGoToTheLiveGame()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("7");
        const QString room = desk.room();
        desk.clickRow("games", 2);
        QCOMPARE(desk.text("deskText"), "Looking at game 2");
        desk.clickCell("board", 8);
        QCOMPARE(desk.text("callMessage"), "Not called: this game is not live.");
        desk.trigger("showOdds");
        QCOMPARE(desk.room(), room);

        desk.trigger("showPlay");
        desk.call("8");
        desk.clickRow("games", 3);
        Desk::press(Qt::Key_F5);
        desk.clickRow("games", 3);
        Desk::press(Qt::Key_Escape);
        QCOMPARE(desk.document().gameIndex(), 0U);
        QCOMPARE(desk.document().calls().size(), 3U);
        QVERIFY(desk.document().match().callsOf(2).empty() && desk.document().match().callsOf(3).empty());
    }

    void anotherGameIsMadeLiveOnlyOnPurpose()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("7");
        desk.clickRow("games", 3);
        Desk::press(Qt::Key_F12);
        QCOMPARE(desk.text("deskText"), "Leave game 1 with no winner?");
        QCOMPARE(desk.document().liveIndex(), 0U);
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.room(), "Game 3: 0 calls");
        QVERIFY(desk.document().match().prize(0).finished);

        Desk::press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(desk.room(), "Game 1, stage 1 of 2: B 7. 1 call");
        QVERIFY(desk.document().showsLiveGame());
    }

    void noHeldOrDoubledKeySkipsAStage_data()
    {
        QTest::addColumn<Qt::Key>("key");
        QTest::addColumn<bool>("isHeld");
        QTest::newRow("Enter held") << Qt::Key_Return << true;
        QTest::newRow("Enter doubled") << Qt::Key_Return << false;
        QTest::newRow("F10 held") << Qt::Key_F10 << true;
        QTest::newRow("F10 doubled") << Qt::Key_F10 << false;
    }

    void noHeldOrDoubledKeySkipsAStage()
    {
        QFETCH(const Qt::Key, key);
        QFETCH(const bool, isHeld);
        const auto slip = isHeld ? Desk::hold : Desk::pressTwice;
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call(topRowOfCard1);
        Desk::claim("1");
        Desk::press(Qt::Key_F3);
        slip(Qt::Key_Return);
        QCOMPARE(desk.room(), "Game 1, stage 1 of 2: O 73. 5 calls. Bingo! Card 1 (Table 10) · Tea");
        slip(key);
        QCOMPARE(desk.document().liveIndex(), 1U);
        QCOMPARE(desk.text("deskState"), "CALLING");

        slip(Qt::Key_F10);
        QCOMPARE(desk.text("deskText"), "Leave game 1b with no winner?");
        QCOMPARE(desk.document().liveIndex(), 1U);
    }

    void aHeldKeyDrawsOrTakesBackOneBall()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("1-3");
        Desk::hold(Qt::Key_F5);
        QCOMPARE(desk.document().calls().size(), 4U);
        Desk::hold(Qt::Key_F7);
        QCOMPARE(desk.document().calls(), callsOf("1-3"));
    }

    void aBallAfterAWinGoesToTheNextStageButToNoOtherGameUnasked()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call(topRowOfCard1);
        Desk::acceptClaim("1");
        desk.call("10 23 37 46 75");
        QCOMPARE(desk.document().liveIndex(), 1U);
        Desk::acceptClaim("1");
        Desk::press(Qt::Key_F6);
        QCOMPARE(desk.text("deskText"), "Game 1b has been won. Which game is this call for?");
        QVERIFY(!desk.find<QAction>("timedCalling")->isChecked());
        Desk::press(Qt::Key_Escape);

        desk.call("9");
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.room(), "Game 2: B 9. 1 call");
    }

    void aCallTypedIntoAQuestionDoesNotAnswerIt()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("7");
        desk.trigger("showOdds");
        Desk::press(Qt::Key_F10);
        desk.call("14 15");
        QCOMPARE(desk.text("callMessage"), "“14 15” was not taken. First answer the question.");
        QCOMPARE(desk.text("deskText"), "Leave game 1 with no winner?");
        QCOMPARE(desk.document().calls().size(), 1U);
    }

    void enterDrawsUntilABallIsTyped()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        for (int press = 0; press < 3; ++press)
            Desk::press(Qt::Key_Return);
        QCOMPARE(desk.document().calls().size(), 2U);
        desk.call("1");
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.document().calls().size(), 3U);
    }

    void withARealCageNothingDrawsAndTheBoardTicksOffItsBalls()
    {
        Programme programme = Programme::of(stagedNight());
        programme.rules.usesCage = true;
        Desk desk;
        desk.openMatch(nightOf(*stagedNight().deck(0), programme));
        QVERIFY(!desk.find("drawButton")->isVisible() && !desk.find<QAction>("timedCalling")->isEnabled());
        desk.clickStep("Check the balls");
        desk.call("3-75");
        for (const int cell : {0, 2})
            desk.clickCell("board", cell);
        QCOMPARE(desk.text("deskText").simplified(), "Not found yet: B 2 and B 3");
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Return, Qt::Key_Return, Qt::Key_F5})
            Desk::press(key);
        QCOMPARE(desk.room(), "Game 1, stage 1 of 2: 0 calls");
    }

    void aBallTypedOnAnyPageIsCalled()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        for (const auto& [page, ball] :
             {std::pair("showResults", "12"), {"showEquivalence", "B7"}, {"showOdds", "60"}}) {
            desk.trigger(page);
            Desk::type(ball);
            Desk::press(Qt::Key_Return);
        }
        QCOMPARE(desk.document().calls(), callsOf("12 7 60"));
    }

    void theCallersPageHasNoOrderOfCardsAfterALookAtResults()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.trigger("showResults");
        desk.trigger("showPlay");
        QVERIFY(!desk.find("order")->isVisible());
    }

    void anyMiscallIsCorrectedInPlaceAndTheRoomGetsBothBalls()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.trigger("speakCalls");
        desk.call("7 15 33");
        desk.inDialog("correctCall", [](const Driver& dialog) {
            Driver::type("50");
            Driver::press(Qt::Key_Return);
            QCOMPARE(dialog.text("problem"), "G50 has not been called.");
            for (const char* ball : {"15", "50"}) {
                Driver::type(ball);
                Driver::press(Qt::Key_Return);
            }
        });
        QCOMPARE(desk.document().calls(), callsOf("7 50 33"));
        BINGO_CONTAINS(desk.room(), "B 15 should have been G 50");
        QCOMPARE(desk.speaker.said.back(), "Correction. B, 15 should have been G, 50.");

        // A click on a ball that is lit only offers to correct it.
        desk.inDialogs([&] { desk.clickCell("board", 6); },
                       {[](const Driver& dialog) { QCOMPARE(dialog.text("miscall"), "B7"); }});
        Desk::press(Qt::CTRL | Qt::Key_Z);
        BINGO_CONTAINS(desk.room(), "G 50 should have been B 15");
    }

    void aRefusedBallIsNeverJoinedToALaterOne()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("7");
        desk.call("7");
        Desk::press(Qt::Key_F8);
        Desk::press(Qt::Key_Escape);
        desk.call("3");
        QCOMPARE(desk.document().calls(), callsOf("7 3"));

        desk.call("3");

        QCOMPARE(desk.text("callEntry"), "");
    }

    void ballsTakenBackInARowAreAllShown()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("1-3");
        Desk::press(Qt::Key_F7);
        Desk::press(Qt::Key_F7);
        BINGO_CONTAINS(desk.room(), "B 3 and B 2 are taken back");
    }

    void wildNumbersComeAndGoAsOneStep()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.trigger("wild7");
        QCOMPARE(desk.document().calls(), callsOf("7 17 27 37 47 57 67"));
        BINGO_CONTAINS(desk.room(), "Wild numbers: All numbers ending in 7");
        QVERIFY(!desk.find<QAction>("wildOdd")->isEnabled());
        Desk::press(Qt::Key_F7);
        QCOMPARE(desk.document().calls(), Calls());
    }

    void allCardsAreOneClickAwayAndWhatIsTypedGoesAlong()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("4 28 44");
        QCOMPARE(desk.find("currentBall")->accessibleDescription().simplified(), "N 44");
        QCOMPARE(desk.text("stakes"), "Any line · Tea");
        BINGO_CONTAINS(desk.items("cards").front(), "2 away · needs 56 75");
        Desk::type("5");
        desk.click("switchArrangement");
        QVERIFY(desk.find("largeCard")->isVisible() && !desk.find("currentBall")->isVisible());
        desk.call("6");
        desk.click("switchArrangement");
        QCOMPARE(desk.text("winningBalls"), "Would win: O75");
        QCOMPARE(desk.text("cardsAway1"), "1");
    }

    void theReportTellsEachCorrectionAndWithdrawalAsItHappened()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("3 17 41 53 74");
        desk.inDialog("correctCall", [](const Driver& dialog) {
            dialog.fill("replacement", "73");
            Driver::press(Qt::Key_Return);
        });
        Desk::claim("1");
        Desk::press(Qt::Key_F3);
        desk.clickRow("claims", 0);
        desk.click("withdrawClaim");
        Desk::press(Qt::Key_F7);
        desk.trigger("showResults");

        QTRY_VERIFY(desk.text("eventTitle").startsWith("Spring fair  ·  "));
        const QStringList told{"O74 should have been O73", "Accept the claim of Card 1 (Table 10)",
                               "Withdraw a decision (Card 1: accepted on call 5 (O73))"};
        const QStringList cells = desk.items("history");
        QCOMPARE((QStringList{cells.value(2), cells.value(5), cells.value(8)}), told);
        QCOMPARE(desk.items("playerResults").filter("Table"), (QStringList{"Table 2", "Table 10"}));

        desk.prompts.files << desk.path("night.pdf");
        desk.click("saveResults");
        const QString printed = textOfPdf(desk.path("night.pdf"));
        for (const QString& text : told + QStringList{"Spring fair", QString::number(QDate::currentDate().year())})
            BINGO_CONTAINS(printed, text);
    }

    void aDrawnPatternJoinsTheUsersLibrary()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        desk.inDialog("editGame", [](const Driver& game) {
            game.inDialog([&] { game.click("drawPattern"); },
                          [](const Driver& editor) {
                              editor.clickCell("shapeGrid", 0);
                              editor.clickCell("shapeGrid", 1);
                              editor.click("turning");
                              editor.click("sliding");
                              QCOMPARE(editor.text("status"), "40 winning shapes");
                              editor.fill("patternTitle", "Domino | mine");
                              editor.click("confirm");
                          });
        });
        desk.restart();
        desk.open(desk.path("match.bingo"));
        desk.inDialog("editGame", [](const Driver& game) {
            game.fill("patternSearch", "domino");
            const auto* preview = game.find<PatternPreview>("patternPreview");
            const CellSet first = preview->shownWay();
            QTRY_VERIFY(preview->shownWay() != first);
            game.click("confirm");
        });
        desk.call("3 10");
        QCOMPARE(desk.text("resultDetail"), "Domino | mine · No claim accepted yet");
    }

    void aCallIsTypedStraightAfterAMenuWasClosedWithEsc()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        const std::size_t before = desk.document().calls().size();
        QMenuBar* bar = desk.window().menuBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(bar->actions().front()).center());
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        QTRY_VERIFY(QApplication::activePopupWidget() == nullptr);
        desk.call("75");
        QCOMPARE(desk.document().calls().size(), before + 1);
    }
};

const Suite<NightTest> suite;

} // namespace night_test

#include "night_test.moc"
