#include "core/edit/check_edits.h"
#include "core/edit/new_matches.h"
#include "core/edit/scope.h"
#include "core/io/pattern_text.h"
#include "tests/support/desk.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QLineEdit>

namespace record_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

/// The top row of the sample night's first card.
constexpr const char* winningCalls = "3 17 41 53 73";

Match withGames(Match match, std::size_t games)
{
    while (match.prizeCount() < games)
        match.appendGame(freshGame(match, 0));
    return match;
}

Match hundredCards(std::size_t games)
{
    return withGames(matchForCards(dealHallDeck(100, seededRandom(1))), games);
}

/// Outside a night no game is live, and a call goes to the game on show.
Match cardsWithGames(std::size_t games)
{
    return withJob(withGames(sampleNight(), games), Job::Scored);
}

QString scopeIn(const Driver& dialog)
{
    return dialog.find<QComboBox>("scope")->currentText();
}

void addPlayer(const Driver& dialog)
{
    Driver::type("Nancy");
    dialog.click("confirm");
}

} // namespace

/// What has been played stays as it was played.
class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void aClickOnACardOfAFinishedGameOnlyLooksAtIt()
    {
        Desk desk;
        desk.open(dataPath("script/sample.txt"));
        const Match before = desk.document().match();
        desk.clickCard("cards", 0);
        for (Cell cell = 0; cell < cellCount; ++cell)
            desk.clickCell("largeCard", cell);
        QCOMPARE(desk.document().match(), before);
        QVERIFY(desk.find<QAction>("editCard")->isEnabled());
    }

    void aCallInAFinishedGameWaitsForOneLoggedClick()
    {
        Desk desk;
        desk.openText("B Ann 5\nG 4");
        desk.call("7");
        desk.clickCell("board", 3);
        desk.trigger("draw");
        QCOMPARE(desk.document().calls(), callsOf("4"));
        QCOMPARE(desk.text("reopenText"), "Not taken: game 1 is finished.");
        desk.click("reopenButton");
        QCOMPARE(desk.document().session().log().back().text, "Reopen game 1");
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.document().calls(), callsOf("4 7"));
        QVERIFY(!desk.find("reopen")->isVisible());
        Desk::press(Qt::Key_F9);
        QVERIFY(desk.find("reopen")->isVisible());
        QCOMPARE(desk.prompts.asked, QStringList());
    }

    void whoLeavesOrJoinsAfterAGameDoesSoInTheNext()
    {
        Desk desk;
        desk.openText("B Ann 5\nB Bo 6\nG 2 5 14 9 1");
        desk.clickCard("cards", 0);
        desk.inDialog("removeCard", [](const Driver& dialog) {
            QCOMPARE(scopeIn(dialog), "Game 1, which is finished");
            dialog.choose("scope", 1);
            QCOMPARE(scopeIn(dialog), "A new game 2");
            dialog.click("confirm");
        });
        QCOMPARE(desk.items("standings").size(), 1);
        desk.clickRow("games", 0);
        desk.inDialog("addCard", addPlayer);
        QCOMPARE(desk.text("remark"), "Done for game 2. The game on show is as it was.");
        QCOMPARE(desk.items("games"), (QStringList{"Game 1, Ann, 1", "Game 2, No calls yet"}));
        QCOMPARE(Lineup(desk.document().match(), 1).label(1).text(), "Nancy");
    }

    void takingTheWinnerOutOfAGameThatNobodyFinishedIsAsked()
    {
        Desk desk;
        desk.openText("B Ann 5\nB Bo 6");
        desk.call("2 5 14 9 1");
        desk.clickCard("cards", 0);
        desk.inDialog("removeCard",
                      [&](const Driver& dialog) { QCOMPARE(scopeIn(dialog), "Game 1, which is running"); });
        desk.inDialogs([&] { desk.trigger("removeCard"); }, {[](const Driver& dialog) { dialog.click("confirm"); },
                                                             [](const Driver& dialog) {
                                                                 dialog.choose("scope", 1);
                                                                 dialog.click("confirm");
                                                             }});
        QCOMPARE(desk.prompts.asked, QStringList{"Remove Ann?"});
        BINGO_CONTAINS(desk.prompts.detail,
                       "Game 1 is running, and Ann would leave it.\nWinner now: Ann. Winner after this: Bo.");
        QCOMPARE(desk.items("games"), (QStringList{"Game 1, Ann leads with 1", "Game 2, No calls yet"}));
    }

    void cardsChangedInAReopenedGameLeaveTheLaterOnesAlone()
    {
        Desk desk;
        desk.openMatch(playedScript());
        desk.click("largeView");
        const Match before = desk.document().match();
        desk.clickRow("games", 1);
        desk.prompts.answers = {"Make the Change", "Take Out of Play"};
        desk.inDialog("addCard", [](const Driver& dialog) {
            dialog.click("scopeReopenButton");
            QCOMPARE(scopeIn(dialog), "Game 2, which is running");
            addPlayer(dialog);
        });
        desk.clickRow("standings", 0);
        desk.inDialog("editCard", [](const Driver& dialog) {
            dialog.fill("seed", "10");
            dialog.click("confirm");
        });
        desk.clickRow("standings", 0);
        desk.inDialog("removeCard", [](const Driver& dialog) { dialog.click("confirm"); });
        QCOMPARE(desk.document().history().count(), 4);
        for (const PrizeIndex game : {0, 2})
            QCOMPARE(desk.document().match().gameOf(game), before.gameOf(game));
    }

    void cardsInPlayReachEveryWaitingGame()
    {
        Desk desk;
        desk.openMatch(hundredCards(7));
        desk.clickRow("games", 6);
        desk.inDialog("cardsInPlay", [](const Driver& dialog) {
            QCOMPARE(scopeIn(dialog), "Games 1 to 7");
            Driver::type("1-80");
            QCOMPARE(dialog.text("change"), "Coming in: 0 · going out: 20");
            QCOMPARE(dialog.text("confirm"), "Take out 20 cards");
            dialog.click("confirm");
        });
        Desk::press(Qt::Key_F12);
        for (const Game& game : desk.document().match().games())
            QCOMPARE(game.stages.front().cards.inPlay, IndexSet::range(0, 80));

        desk.call("7");
        desk.inDialogs([&] { desk.trigger("cardsInPlay"); },
                       {[](const Driver& dialog) {
                            Driver::type("81-84");
                            Driver::press(Qt::Key_Return);
                            QVERIFY(!dialog.root()->isVisible());
                        },
                        [](const Driver& dialog) { QCOMPARE(dialog.text("ranges"), "81-84"); }});
        BINGO_CONTAINS(desk.prompts.detail, "Game 7 is running, and 80 cards would leave it.");
        QCOMPARE(desk.document().stage().cards.inPlay, IndexSet::range(0, 80));
    }

    void aRepairReplacesWhatItsButtonSaidInEveryWaitingGame()
    {
        Match match = withGames(matchForCards(dealHallDeck(600, seededRandom(1))), 3);
        applyEdit(match, {change::SetGoal{1, parsePattern("four-corners")}});
        Desk desk;
        desk.openMatch(match);
        desk.clickRow("games", 1);
        desk.trigger("showEquivalence");
        desk.clickRow("patterns", 0);
        const auto count = desk.document().equivalence()->repeatCount();
        QVERIFY(count > 1);
        desk.inDialogs([&] { desk.trigger("repair"); },
                       {[count](const Driver& dialog) {
                            QTRY_COMPARE(dialog.text("confirm"), QString("Replace %1 cards").arg(count));
                            BINGO_CONTAINS(dialog.text("outcome"), "Applies to games 1 to 3.");
                            dialog.click("confirm");
                        },
                        [](const Driver&) {}});
        for (const Game& game : desk.document().match().games())
            QCOMPARE(game.stages.front().cards.replacements, IndexSet::range(0, count));
    }

    void undoingOnceTooOftenIsAsked_data()
    {
        QTest::addColumn<bool>("callsInGameTwo");
        QTest::addColumn<QString>("detail");
        QTest::newRow("after a call") << true << "Game 1 is finished, and this would reopen it.";
        QTest::newRow("before any") << false
                                    << "That step was made in game 1, which is not the game on show.\nWinner now: Card "
                                       "1. Winner after this: Nobody.";
    }

    void undoingOnceTooOftenIsAsked()
    {
        QFETCH(const bool, callsInGameTwo);
        Desk desk;
        desk.openMatch(cardsWithGames(2));
        desk.call(winningCalls);

        Desk::press(Qt::Key_Down);
        if (callsInGameTwo)
            desk.call("7");
        for (int press = 0; press < 4; ++press)
            Desk::press(Qt::CTRL | Qt::Key_Z);
        QTEST(desk.prompts.detail, "detail");
        QCOMPARE(desk.document().gameIndex(), 1U);
        QCOMPARE(desk.document().calls(), Calls());
        QCOMPARE(desk.document().match().callsOf(0), callsOf(winningCalls));
    }

    void aBallIsNeverPutBeforeALaterStagesCalls()
    {
        const Match match = withStages(cardsWithGames(2), {1});
        Desk desk;
        desk.openMatch(match);
        desk.call("1");
        Desk::press(Qt::Key_Down);
        desk.call("2");
        QCOMPARE(desk.text("callMessage"), "Game 1 is now finished.");
        Desk::press(Qt::Key_Up);
        desk.call("2");
        QCOMPARE(desk.text("reopenText"), "Not taken: game 1 is finished.");
        desk.click("reopenButton");
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.text("callMessage"), "B2 was already called, on call 2.");
        desk.call("3");
        QCOMPARE(desk.document().gameIndex(), 1U);
        QCOMPARE(desk.document().match().callsOf(0), callsOf("1"));
        QCOMPARE(desk.document().calls(), callsOf("1-3"));
    }

    void aRejectedCardDoesNotWin()
    {
        Desk desk;
        writeBytes(desk.path("slips.bingo"), dataBytes("match/slips.bingo"));
        desk.open(desk.path("slips.bingo"));
        desk.clickRow("games", 2);
        QVERIFY(desk.text("result").startsWith("No winner after"));
        BINGO_CONTAINS(desk.text("resultDetail"), "Rejected: Card");
        QVERIFY(desk.items("standings").first().endsWith("rejected"));
        QVERIFY(!desk.items("games").at(2).contains("wins"));
    }

    void aLateWinnerIsAskedForAndNamedWithItsOwnCall()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        desk.call(winningCalls);
        Desk::acceptClaim("1");

        const Card& third = desk.document().deck().hand(2).card;
        for (const Ball ball :
             (third.numbersIn(CellSet::block(0, 0, 1, cardSide)) - NumberSet(desk.document().calls())).balls()) {
            desk.call(QString::number(ball.number()));
            if (desk.document().isAsking())
                desk.clickStep("Call on");
        }
        Desk::acceptClaim("3");
        QCOMPARE(desk.text("deskText"), "“Any line” has been won already. Is Card 3 a joint winner?");
        desk.clickStep("Joint winner");
        QCOMPARE(desk.text("result"),
                 QString("Card 1 wins on call 5 · Card 3 wins on call %1").arg(desk.document().calls().size()));
    }

    void aHeldKeyThatQtTakesForNewPressesDrawsOnce()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        // Each repeat is a release and a press at one time.
        for (const ulong time : {1000, 1030, 1060}) {
            qt_sendShortcutOverrideEvent(desk.find("callEntry"), time, Qt::Key_F5, {});
            QKeyEvent release(QEvent::KeyRelease, Qt::Key_F5, {});
            release.setTimestamp(time + 30);
            QCoreApplication::sendEvent(desk.find("callEntry"), &release);
        }
        QCOMPARE(desk.document().calls().size(), 1U);
        Desk::press(Qt::Key_F5);
        QCOMPARE(desk.document().calls().size(), 2U);
    }

    void anEnterWhoseLastReleaseWasLostIsNoRepeat()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        const auto enterAsRepeat = [&desk](ulong time) {
            for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
                QKeyEvent event(type, Qt::Key_Return, {}, {}, true);
                event.setTimestamp(time);
                QCoreApplication::sendEvent(desk.find("callEntry"), &event);
            }
        };
        Desk::type("7");
        enterAsRepeat(5000);
        QCOMPARE(desk.document().calls(), callsOf("7"));
        desk.find<QLineEdit>("callEntry")->setText("8");
        enterAsRepeat(5500);
        QCOMPARE(desk.document().calls(), callsOf("7"));
    }

    void aDoubledKeyOrClickDrawsOnce()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        for (const ulong time : {1000, 1150, 2000})
            qt_sendShortcutOverrideEvent(desk.find("callEntry"), time, Qt::Key_F5, {});
        QCOMPARE(desk.document().calls().size(), 2U);

        QWidget* const draw = desk.find("drawButton");
        QTest::mouseDClick(desk.window().windowHandle(), Qt::LeftButton, {}, draw->mapTo(&desk.window(), QPoint(9, 9)));
        QCOMPARE(desk.document().calls().size(), 3U);
    }

    void undoWorksWhereverTheFocusIs()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        for (const char* widget : {"find", "seconds", "board", "games", "cards", "replay"}) {
            desk.find("callEntry")->setFocus();
            desk.call("7");
            desk.find(widget)->setFocus();
            Desk::press(Qt::CTRL | Qt::Key_Z);
            QVERIFY2(desk.document().calls().empty(), widget);
        }
        desk.find("callEntry")->setFocus();
        desk.call(winningCalls);
        Desk::claim("1");
        desk.clickStep("Reject");
        Desk::press(Qt::Key_F8);
        QCOMPARE(desk.items("claims"), QStringList{"Card 1: rejected on call 5 (O73)"});
        Desk::press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(desk.items("claims"), QStringList());
    }

    void escapeAndCloseAskBeforeTypedWorkIsLost_data()
    {
        QTest::addColumn<QString>("field");
        QTest::newRow("addCard") << "cell0";
        QTest::newRow("editGame") << "prize";
        QTest::newRow("cardsInPlay") << "holder";
        QTest::newRow("correctCall") << "replacement";
        QTest::newRow("print") << "title";
        QTest::newRow("editProgramme") << "title";
    }

    void escapeAndCloseAskBeforeTypedWorkIsLost()
    {
        QFETCH(const QString, field);
        Desk desk;
        desk.openMatch(sampleNight());
        desk.call("1");
        desk.inDialog(QTest::currentDataTag(), [](const Driver& dialog) {
            Driver::press(Qt::Key_Escape);
            QVERIFY(!dialog.root()->isVisible());
        });
        desk.inDialog(QTest::currentDataTag(), [&](const Driver& dialog) {
            dialog.fill(field, "7");
            Driver::press(Qt::Key_Escape);
            QVERIFY(!dialog.root()->close());
            QCOMPARE(dialog.text(field), "7");
            desk.prompts.answers << "Discard";
            Driver::press(Qt::Key_Escape);
            QVERIFY(!dialog.root()->isVisible());
        });
        QCOMPARE(desk.prompts.asked.size(), 3);
    }

    void closingAsksAboutACallThatIsOnlyTyped()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        Desk::type("12");
        QVERIFY(!desk.window().close());
        QCOMPARE(desk.prompts.asked, QStringList{"“12” is typed, but has not been called"});
    }
};

const Suite<RecordTest> suite;

} // namespace record_test

#include "record_test.moc"
