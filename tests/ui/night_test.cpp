#include "core/edit/card_edits.h"
#include "core/edit/game_edits.h"
#include "core/io/pattern_text.h"
#include "tests/support/desk.h"
#include "ui/night/flashboard.h"
#include "ui/patterns/pattern_preview.h"

#include <QApplication>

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

void addGame(Desk& desk, const QString& name, const QString& pattern, bool continues)
{
    desk.inDialog("newGame", [&](const Driver& dialog) {
        dialog.fill("name", name);
        dialog.fill("prize", "=Hamper");
        dialog.fill("patternSearch", pattern);
        if (continues)
            dialog.click("continues");
        Driver::press(Qt::Key_Return);
    });
}

/// Types a label, and takes the decision that the verdict suggests.
void judge(const Driver& dialog, const QString& label, const QString& verdict)
{
    Driver::type(label);
    QCOMPARE(dialog.text("verdict"), verdict);
    Driver::press(Qt::Key_Return);
    Driver::press(Qt::Key_Return);
}

} // namespace

class NightTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeNight()
    {
        Desk desk;
        desk.inDialog("open", [&](const Driver& dialog) { dialog.click("confirm"); }, dataPath("pattern/cards.csv"));
        desk.inDialog("cardsInPlay", [](const Driver& dialog) {
            dialog.fill("ranges", "1-3, 9");
            QCOMPARE(dialog.text("outcome"), "No card has the label \"9\".");
            dialog.fill("ranges", "1-3, 5");
            dialog.fill("heldCards", "2");
            dialog.fill("holder", "Table A");
            dialog.click("assignHolder");
            dialog.click("confirm");
        });
        addGame(desk, "Double", "two lines", true);
        addGame(desk, "Corners", "four-corners", false);
        desk.clickRow("games", 0);

        // A miscall, a false claim, and then a win that cards 1 and 2 share.
        desk.call("3 41 53 73 5 49 46");
        desk.inDialog("correctCall", [](const Driver& dialog) {
            dialog.fill("replacement", "O64");
            Driver::press(Qt::Key_Return);
        });
        QCOMPARE(desk.text("cardsAway").simplified().left(9), "1 away: 2");
        QCOMPARE(desk.text("winningBalls"), "Would win: I17");
        desk.inDialog("checkClaim", [](const Driver& dialog) {
            judge(dialog, "1", "Not yet");
            Driver::type("4");
            QCOMPARE(dialog.text("verdict"), "Not in play");
            Driver::type("4");
            QCOMPARE(dialog.text("verdict"), "No such card");
        });
        desk.call("17");
        QCOMPARE(desk.text("result"), "Cards 1 and 2 win on call 8");
        desk.inDialog("checkClaim", [](const Driver& dialog) {
            judge(dialog, "1", "A win on this call");
            judge(dialog, "002", "A win on this call");
        });

        Desk::press(Qt::Key_Down);
        desk.call("10 13");
        desk.restart();
        desk.click("resume");
        QTRY_VERIFY(desk.find("callEntry")->hasFocus());
        desk.call("2 70");
        desk.inDialog("checkClaim", [](const Driver& dialog) {
            dialog.click("lastCall");
            Driver::type("1");
            QCOMPARE(dialog.text("verdict"), "Too late: a win since call 11");
            dialog.click("lastCall");
            dialog.click("acceptClaim");
        });

        // Card 4 was not sold, and card 5 is never claimed.
        Desk::press(Qt::Key_Down);
        desk.call("9 63 5 71");
        QCOMPARE(desk.text("result"), "No winner after 4 calls");
        desk.call("12 70 11 4 75 13 67");
        desk.inDialog("checkClaim", [](const Driver& dialog) { judge(dialog, "3", "A win on this call"); });

        desk.prompts.files << desk.path("night.csv");
        desk.inDialog("report", [](const Driver& dialog) {
            QTRY_VERIFY(
                dialog.text("reportText").contains("Winners:         Card 1 on call 8; Card 2 (Table A) on call 8"));
            dialog.choose("reportKind", 3);
            QTRY_VERIFY(dialog.find("export")->isEnabled());
            dialog.click("export");
        });
        QCOMPARE(QString::fromStdString(bytesOf(desk.path("night.csv"))).split('\n').mid(1, 3),
                 (QStringList{"1,,Any line,,,4,8,B3 N41 G53 O73 B5 G49 O64 I17,G46,1 on call 7,\"1 on call 8; 2 (Table "
                              "A) on call 8\",claim accepted",
                              "2,Double,Two lines,'=Hamper,1,4,12,B3 N41 G53 O73 B5 G49 O64 I17 B10 B13 B2 O70,,,1 on "
                              "call 12,claim accepted",
                              "3,Corners,Four corners,'=Hamper,,4,11,B9 O63 B5 O71 B12 O70 B11 B4 O75 B13 O67,,,3 on "
                              "call 11,claim accepted"}));
    }

    void theFlashboardKeepsTheWinnerSecretUntilTheClaim()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        desk.trigger("showFlashboard");
        QVERIFY(flashboard().window()->isFullScreen());
        QCOMPARE(desk.window().childAt(5, 5), &flashboard());
        QCOMPARE(flashboard().size(), desk.window().size());
        QTRY_VERIFY(desk.find("callEntry")->hasFocus());
        desk.call("3 17 41 53 74");
        Desk::press(Qt::CTRL | Qt::Key_Z);
        BINGO_CONTAINS(flashboard().accessibleDescription(), "Correction");
        desk.call("3 17 41 53 73");
        QCOMPARE(flashboard().accessibleDescription(), "O73. 5 calls");

        // With the winning card out of play, the room sees exactly the same.
        // The part right of the ball and left of the cycling pattern is where an announcement would stand.
        const auto middle = [] {
            return flashboard()
                .grab(QRect(flashboard().width() / 3, 0, flashboard().width() / 3, flashboard().height()))
                .toImage();
        };
        const QImage withWinner = middle();
        desk.clickRow("standings", 0);
        desk.prompts.answers << "Take Out of Play";
        desk.inDialog("removeCard", [](const Driver& dialog) {
            dialog.choose("scope", 1);
            dialog.click("confirm");
        });
        QCOMPARE(desk.items("cards").size(), 5);
        QCOMPARE(middle(), withWinner);
        desk.trigger("undo");

        desk.inDialog("checkClaim", [](const Driver& dialog) {
            Driver::type("1");
            dialog.click("showClaim");
            BINGO_CONTAINS(flashboard().accessibleDescription(), "Card 1: Bingo!");
            dialog.click("acceptClaim");
        });
        QCOMPARE(flashboard().accessibleDescription(), "O73. 5 calls. Bingo!\nCard 1");
        QVERIFY(middle() != withWinner);
        Desk::press(Qt::Key_Escape);
        QVERIFY(!flashboard().isVisible());
        QVERIFY(!desk.window().isFullScreen());
    }

    void aHoldersClaimLeadsOnToTheNextGameUnlessItsBallIsTakenBack()
    {
        Desk desk;
        Match match = sampleNight();
        applyEdit(match, edits::setHolders(match, 0, {{1, "Gran"}, {2, "Gran"}}));
        applyEdit(match, edits::appendGame(match, edits::nextGame(match, 0)));
        desk.openMatch(match);
        const Calls topRow = match.deck(0)->hand(2).card.numbersIn(CellSet::block(0, 0, 1, cardSide)).balls();
        for (const Ball ball : topRow)
            desk.call(QString::number(ball.number()));
        QVERIFY(!desk.find("bannerNextGame")->isVisible());
        desk.inDialog("checkClaim", [](const Driver& dialog) { judge(dialog, "gran", "A win on this call"); });
        QCOMPARE(desk.text("result"), "Card 3 wins on call 5");

        desk.trigger("takeBack");
        QCOMPARE(desk.text("result"), "Card 3 was accepted, but is no longer complete");
        QVERIFY(!desk.find("bannerNextGame")->isVisible());
        desk.trigger("undo");
        desk.find("bannerNextGame")->setFocus();
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.document().gameIndex(), 1U);
        QVERIFY(desk.document().match().game(0).details.finished);
        QVERIFY(desk.find("callEntry")->hasFocus());
    }

    void aPlainCallerChecksTheNumbersReadOut()
    {
        Desk desk;
        desk.inDialog("newMatch", [](const Driver& dialog) {
            dialog.click("night");
            dialog.choose("cardSource", 2);
            dialog.click("programme");
            dialog.click("confirm");
        });
        QCOMPARE(desk.items("games").size(), 10);
        desk.call("4 17 33 52 70");
        desk.inDialog("checkClaim", [](const Driver& dialog) {
            Driver::type("4 17 34");
            QCOMPARE(dialog.text("verdictDetail"), "Missing: N34");
            dialog.fill("claimEntry", "4 17 33 52 70");
            dialog.fill("claimantName", "Table B");
            dialog.click("acceptClaim");
        });
        QCOMPARE(desk.text("result"), "Table B wins on call 5");
    }

    void timedCallingDrawsUntilAClaim()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        desk.fill("seconds", "1");
        Desk::press(Qt::Key_Return);
        Desk::press(Qt::Key_F6);
        QTRY_VERIFY(desk.document().calls().size() >= 2);
        desk.inDialog("checkClaim", [&](const Driver&) { QVERIFY(!desk.find<QAction>("timedCalling")->isChecked()); });
        QCOMPARE(desk.text("timedCallingButton"), "Timed (F6)");
    }

    void speaksCallsOrSaysWhyNot()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        desk.speaker.trouble = "No engine";
        desk.trigger("speakCalls");
        desk.call("6");
        BINGO_CONTAINS(desk.prompts.told, "No engine");
        desk.speaker.trouble.clear();
        desk.trigger("speakCalls");
        desk.call("7");
        Desk::press(Qt::Key_F7);
        QCOMPARE(desk.speaker.said, (QStringList{"B, 7", "Correction. B, 7 is taken back."}));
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
};

QTEST_MAIN(NightTest)
#include "night_test.moc"
