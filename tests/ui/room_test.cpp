#include "core/io/pattern_text.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/pages/play/room/flashboard.h"
#include "ui/pages/play/room/placement.h"

#include <QAction>
#include <QTest>

namespace room_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

Flashboard& flashboard()
{
    for (QWidget* window : QApplication::allWidgets()) {
        if (auto* board = qobject_cast<Flashboard*>(window))
            return *board;
    }
    throw std::logic_error("no flashboard");
}

} // namespace

class RoomTest : public QObject {
    Q_OBJECT

private slots:
    void theWayOutStaysOnShowBesideAComplaint()
    {
        Desk desk;
        desk.openText("B Ann 5\nG 2 5 14 9");
        Desk::press(Qt::Key_F11);
        QTRY_VERIFY(flashboard().isVisible());
        Desk::press(Qt::Key_F5);
        QCOMPARE(desk.text("guide"), "Game 1 is finished. Shift+F9 reopens it.");
        desk.click("leaveFlashboard");
        QVERIFY(!flashboard().isVisible() && !desk.window().isFullScreen());
    }

    void aQuestionStaysOnShowBesideAComplaint()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        Desk::press(Qt::Key_F11);
        QTRY_VERIFY(desk.find("callEntry")->hasFocus());
        desk.call("3 17");
        Desk::press(Qt::Key_F10);
        desk.call("14");
        QCOMPARE(desk.text("guide"), "“14” was not taken. First answer the question.  ·  Leave game 1 with no winner?");
    }

    void onOneDisplayTheBoardStaysUpThroughAClaimAndAHeldEsc()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        Desk::press(Qt::Key_F11);
        QTRY_VERIFY(desk.find("callEntry")->hasFocus());
        desk.call("3 17 41 53 73");
        Desk::type("7x");
        QCOMPARE(desk.text("guide"), "Typed: 7x");
        Desk::press(Qt::Key_Escape);

        Desk::claim("1");
        QCOMPARE(QApplication::activeModalWidget(), nullptr);
        QCOMPARE(desk.text("guide"), "A win on this call  ·  Card 1 (Table 10)");
        QCOMPARE(desk.text("boardStep3"), "Accept  F3");
        QCOMPARE(desk.window().childAt(desk.window().rect().center()), &flashboard());
        Desk::hold(Qt::Key_Escape);
        Desk::press(Qt::Key_Escape);
        QCOMPARE(desk.window().childAt(desk.window().rect().center()), &flashboard());

        Desk::press(Qt::Key_F11);
        QCOMPARE(desk.prompts.asked, QStringList{"Show your own page?"});
        QVERIFY(flashboard().isVisible());
        desk.prompts.answers << "Show It";
        Desk::hold(Qt::Key_F11);
        QVERIFY(!flashboard().isVisible() && !desk.window().isFullScreen());
    }

    void onOneDisplayTheNightGoesOnWithTheMouse()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        Desk::press(Qt::Key_F11);
        for (const auto& [button, label] :
             {std::pair("boardStep2", "Start  Enter"), {"boardStep3", "Draw  Enter"}, {"boardStep1", "Claim  F8"}}) {
            QTRY_COMPARE(desk.text(button), label);
            desk.click(button);
        }
        BINGO_CONTAINS(desk.room(), "1 call. A claim is being checked");
    }

    void theBoardLooksTheSameWhetherACardHasWonOrNot()
    {
        const auto boardFor = [](const IndexSet& inPlay) {
            Match match = stagedNight();
            applyEdit(match, {change::SetGoal{0, parsePattern("top-row")}, change::SetCards{0, {inPlay}}});
            Desk desk;
            desk.openMatch(match);
            desk.call("3 17 41 53 73");
            desk.trigger("showFlashboard");
            return flashboard().grab().toImage();
        };
        QCOMPARE(boardFor(IndexSet::range(0, 6)), boardFor(IndexSet::range(1, 6)));
    }

    void theButtonsChooseAmongFourScreensInTwoLooks()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        QList<QImage> seen;
        for (const QString screen : {"game", "interval", "goodbye", "welcome"}) {
            desk.click(screen + "ScreenButton");
            QVERIFY(desk.find<QAction>(screen + "Screen")->isChecked() && desk.find("callEntry")->hasFocus());
            const QImage picture = desk.find("roomPreview")->grab().toImage();
            QVERIFY(!seen.contains(picture));
            seen << picture;
        }
        QVERIFY(seen.back().pixelColor(1, 1).lightness() < 50);
        desk.trigger("lightFlashboard");
        QVERIFY(desk.find("roomPreview")->grab().toImage().pixelColor(1, 1).lightness() > 200);
        desk.call("7");
        QVERIFY(desk.find<QAction>("gameScreen")->isChecked());
    }

    void theBoardComesBackAfterARestartAndSaysIfTheScreenMaySleep()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.trigger("showFlashboard");
        desk.restart();
        desk.open(desk.path("match.bingo"));
        QTRY_VERIFY(flashboard().isVisible());
        // These tests have no desktop to ask.
        QTRY_VERIFY(desk.text("roomTrouble").startsWith("The screen cannot be kept awake"));
    }

    void theBoardKeepsToItsDisplay()
    {
        using enum Placement::Kind;
        const ui::Display laptop{"laptop", {0, 0, 1280, 800}};
        const ui::Display projector{"projector", {1280, 0, 1024, 768}};
        const ui::Display third{"third", {-800, 0, 800, 600}};
        const ui::Display mirror{"projector", {0, 0, 1024, 768}};
        QCOMPARE(Placement::among({laptop, third, projector}, laptop, "projector", true),
                 (Placement{OnAnotherDisplay, "projector"}));
        QCOMPARE(Placement::among({laptop, projector}, laptop, "projector", true),
                 (Placement{OnAnotherDisplay, "projector"}));
        QCOMPARE(Placement::among({laptop}, laptop, "projector", true), (Placement{Waiting, "projector"}));
        QCOMPARE(Placement::among({laptop}, laptop, "projector", false).kind, OverTheWindow);
        QCOMPARE(Placement::among({laptop, mirror}, laptop, {}, false).kind, OverTheWindow);
        QCOMPARE(Placement::among({laptop, mirror}, laptop, "projector", true).kind, OverTheWindow);
    }

    void theVoiceIsTestedAndChosen()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.inDialog("voice", [&](const Driver& dialog) {
            dialog.choose("voiceName", 1);
            QTest::keyClick(dialog.find("speed"), Qt::Key_Home);
            dialog.click("digits");
            dialog.click("testVoice");
            QCOMPARE(desk.speaker.said, QStringList{"G, 52. 5, 2"});
            emit desk.speaker.failed("No sound came.");
            QCOMPARE(dialog.text("outcome"), "No sound came.");
            dialog.click("speaks");
            dialog.click("confirm");
        });
        desk.speaker.choose({}, 0);
        desk.call("17");
        QCOMPARE(desk.speaker.said.back(), "I, 17. 1, 7");
        QCOMPARE(desk.speaker.voice, "High");
        QCOMPARE(desk.speaker.speed, -1);
    }

    void aVoiceThatFailsSaysSoAndStopsTimedCalling()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.speaker.trouble = "No engine";
        desk.trigger("speakCalls");
        BINGO_CONTAINS(desk.prompts.told, "No engine");
        QVERIFY(!desk.find<QAction>("speakCalls")->isChecked());

        desk.speaker.trouble.clear();
        desk.trigger("speakCalls");
        Desk::press(Qt::Key_F6);
        emit desk.speaker.failed("No sound came.");
        QCOMPARE(desk.text("roomTrouble"), "The voice is off. No sound came.");
        QVERIFY(!desk.find<QAction>("speakCalls")->isChecked() && !desk.find<QAction>("timedCalling")->isChecked());
    }

    void timedCallingWaitsForTheVoiceAndStopsForAClaim()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.trigger("speakCalls");
        desk.fill("seconds", "1");
        Desk::press(Qt::Key_Return);
        QVERIFY(desk.find("callEntry")->hasFocus());
        Desk::press(Qt::Key_F6);
        QTest::qWait(1500);
        QCOMPARE(desk.document().calls().size(), 1U);

        // It goes on in the live game while another is looked at.
        desk.clickRow("games", 2);
        emit desk.speaker.finished();
        QTRY_COMPARE(desk.document().match().callsOf(0).size(), 2U);
        QCOMPARE(desk.document().gameIndex(), 2U);
        QVERIFY(desk.text("timedCallingButton").startsWith("Pause"));
        Desk::press(Qt::Key_F8);
        QVERIFY(desk.text("timedCallingButton").startsWith("Timed"));
    }
};

const Suite<RoomTest> suite;

} // namespace room_test

#include "room_test.moc"
