#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/document/settings.h"
#include "ui/parts/cards/card_grid.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/widgets/cell_grid.h"

#include <QAction>
#include <QMenuBar>
#include <QScreen>
#include <QScrollBar>
#include <QTest>

namespace wall_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

QString scriptOf(int players)
{
    QString script;
    for (int player = 1; player <= players; ++player)
        script += QString("%1 Player%2 %2\n").arg("BMD"[player % 3]).arg(player);
    return script + "G 8 13 17 12 19 22 15 9 1 24 16 14 20 18 3 21 10 4\n";
}

QStringList titlesOn(const Desk& desk)
{
    return desk.items("cards").replaceInStrings(QRegularExpression(",.*"), "");
}

QStringList commandsIn(const QWidget& menu)
{
    QStringList names;
    for (const QAction* action : menu.actions()) {
        if (action->isVisible() && !action->isSeparator())
            names << (action->menu() != nullptr ? commandsIn(*action->menu()) : QStringList{action->objectName()});
    }
    return names;
}

} // namespace

class WallTest : public QObject {
    Q_OBJECT

private slots:
    void allTheCardsAreInSight_data()
    {
        QTest::addColumn<int>("players");
        QTest::addColumn<int>("leastCell");
        QTest::newRow("6 are large") << 6 << 38;
        QTest::newRow("37 have numbers") << 37 << 16;
        QTest::newRow("100 have marks") << 100 << 10;
    }

    void allTheCardsAreInSight()
    {
        QFETCH(const int, players);
        QFETCH(const int, leastCell);
        Desk desk;
        desk.openText(scriptOf(players));
        QCoreApplication::processEvents();
        const auto* wall = desk.find<CardGrid>("cards");
        QCOMPARE(titlesOn(desk).size(), players);
        QCOMPARE(titlesOn(desk).removeDuplicates(), 0);
        QCOMPARE(wall->verticalScrollBar()->maximum(), 0);
        QVERIFY(QRectF(wall->viewport()->rect()).contains(wall->geometryOf(players - 1).outline()));
        QVERIFY(wall->geometryOf(0).cell(0).width() >= leastCell);

        desk.clickCard("cards", 4);
        BINGO_CONTAINS(desk.find("largeCard")->accessibleName(), "Player5,");
        QVERIFY(desk.find("largeCard")->mapTo(&desk.window(), QPoint()).x() >
                wall->mapTo(&desk.window(), wall->rect().topRight()).x());
    }

    void aSmallWindowStillShowsTheCardAndEverySum()
    {
        Desk desk;
        desk.window().resize(1024, 640);
        desk.open(dataPath("script/full.txt"));
        desk.document().showGame(27);
        const auto* games = desk.find<QAbstractItemView>("games");
        QTRY_VERIFY(games->viewport()->rect().contains(games->visualRect(games->currentIndex())));
        QTRY_VERIFY(desk.find<CellGrid>("largeCard")->cellRect(0).width() >= 20);
        QVERIFY(desk.find("breakdown")->height() >= 2 * desk.window().fontMetrics().height());
        const QWidget* last = desk.find("explainSeed");
        QCOMPARE(last->visibleRegion().boundingRect(), last->rect());
    }

    void moreCardsScrollAndTheLargeViewIsAChoice()
    {
        Desk desk;
        desk.openText(scriptOf(300));
        const auto* wall = desk.find<CardGrid>("cards");
        QTRY_VERIFY(wall->verticalScrollBar()->maximum() > 0);
        QVERIFY(wall->geometryOf(0).cell(0).width() >= 16 && !desk.find("standings")->isVisible());
        desk.click("largeView");
        desk.restart();
        desk.openText(scriptOf(300));
        QVERIFY(desk.find("standings")->isVisible());
    }

    void cardsHoldTheirPlacesUnlessOrderedByStanding()
    {
        Desk desk;
        desk.openText(scriptOf(12));
        const QStringList joined = titlesOn(desk);
        QCOMPARE(joined.mid(0, 2), (QStringList{"Player1", "Player2"}));
        desk.click("reopenButton");
        desk.call("2 5 25");
        desk.clickRow("callList", 9);
        QCOMPARE(titlesOn(desk), joined);
        Desk::press(Qt::Key_F9);
        desk.choose("order", 0);
        QVERIFY(titlesOn(desk) != joined && desk.text("result").startsWith(titlesOn(desk).first() + " wins"));
    }

    void pointingAtABallLightsItOnEveryCard()
    {
        Desk desk;
        desk.openText(scriptOf(37));
        QCoreApplication::processEvents();
        const auto litCards = [&](int number) {
            int count = 0;
            for (int card = 0; card < 37; ++card) {
                const Cell cell = required(desk.document().deck().hand(card).card.find(Ball(number)));
                count += desk.picture("cards", card).circled == CellSet::of(cell) ? 1 : 0;
            }
            return count;
        };
        auto* board = desk.find<CellGrid>("board");
        Desk::pointAt(board, board->cellRect(6).center());
        QCOMPARE(litCards(7), 37);
        QCOMPARE(desk.colorAt("cards", 0, desk.picture("cards", 0).circled.first(), {-0.27, 0}), Colors::light().gold);
        auto* calls = desk.find<QAbstractItemView>("callList");
        Desk::pointAt(calls->viewport(), calls->visualRect(calls->model()->index(1, 0)).center());
        QCOMPARE(litCards(13), 37);
        Desk::pointAt(desk.find("games"), {5, 5});
        QCOMPARE(litCards(13), 0);
    }

    void theCallsAreListedWholeAndCanBeSteppedThrough()
    {
        Desk desk;
        desk.openText("B Ann 5\nG 25 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1");
        const auto* calls = desk.find<QAbstractItemView>("callList");
        QCOMPARE(desk.items("callList").mid(0, 2), (QStringList{"25", "24"}));
        QCoreApplication::processEvents();
        for (const int call : {0, 24})
            QVERIFY(calls->viewport()->rect().contains(calls->visualRect(calls->model()->index(call, 0))));

        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Left, Qt::Key_Right})
            Desk::press(key);
        QCOMPARE(desk.text("replayPosition"), "23 of 25");
        desk.click("runReplay");
        QCOMPARE(desk.text("runReplay"), "Pause");
        QTRY_COMPARE(desk.text("replayPosition"), "25 of 25");
        QCOMPARE(desk.text("runReplay"), "Play");
        desk.click("runReplay");
        desk.click("runReplay");
        QCOMPARE(desk.text("replayPosition"), "0 of 25");
    }

    void theClassSeesTheScores()
    {
        Desk desk;
        desk.openText("B Ann 5\nB Bo 6\nG");
        desk.call("2 5 14 9 1");
        Desk::press(Qt::Key_F11);
        const QWidget* board = desk.find("flashboard");
        QVERIFY(board->isVisible());
        BINGO_CONTAINS(board->accessibleDescription(), "Ann leads with 1 point");
        Desk::press(Qt::Key_F9);
        BINGO_CONTAINS(board->accessibleDescription(), "Ann wins with 1 point");
        Desk::press(Qt::Key_Left);
        BINGO_CONTAINS(board->accessibleDescription(), "No points yet");
        Desk::press(Qt::Key_Right);
        Desk::press(Qt::Key_Space);
        QCOMPARE(desk.text("replayPosition"), "0 of 5");
        QCOMPARE(desk.text("runReplay"), "Pause");
        Desk::press(Qt::Key_Space);
        QCOMPARE(desk.text("runReplay"), "Play");
    }

    void theClassIsToldWhyATieIsWon()
    {
        Desk desk;
        desk.openText("B Ann 5\nB Bo 5\nG");
        desk.call("2 5 14 9 1");
        Desk::press(Qt::Key_F11);
        BINGO_CONTAINS(desk.find("flashboard")->accessibleDescription(),
                       "Ann leads with 1 point. A tie goes to the player who joined first.");
    }

    void aCardComesFromItsSeedShiftByShift()
    {
        Desk desk;
        desk.openText("B Ann 100");
        desk.Driver::inDialog(
            [&] { desk.click("explainSeed"); },
            [](const Driver& dialog) {
                QCOMPARE(dialog.items("shifts").mid(3, 6),
                         (QStringList{"1", "365", "Row 1, to the right", "2", "1216", "Column 2, down"}));
                dialog.click("nextShift");
                BINGO_CONTAINS(dialog.text("shiftExplanation"), "365 divided by 5 leaves 0");
                BINGO_CONTAINS(dialog.find("shiftedCard")->accessibleDescription(), "5, 1, 2, 3, 4. 6,");
                dialog.find("shifts")->setFocus();
                for (int shift = 1; shift < 50; ++shift)
                    Driver::press(Qt::Key_Down);
                BINGO_CONTAINS(dialog.find("shiftedCard")->accessibleDescription(), "24, 16, 4, 25, 19. 10,");
            });
    }

    void eachJobHasItsOwnCommands()
    {
        Desk desk;
        const auto commands = [&](const QString& example) {
            desk.trigger(example);
            return commandsIn(*desk.window().menuBar());
        };
        const QStringList night = commands("exampleNight");
        const QStringList scored = commands("exampleScript");
        const QStringList check = commands("exampleCards");
        for (const char* command :
             {"goOn", "makeBooks", "wildOdd", "cardsInPlay", "intervalScreen", "nicknames", "runAgain"})
            QVERIFY2(night.contains(command) && !scored.contains(command) && !check.contains(command), command);
        QVERIFY(scored.contains("exportScript") && !check.contains("exportScript") && !night.contains("compareOutput"));
        QVERIFY(night.size() - scored.size() >= 22 && night.size() - check.size() >= 25);
    }

    void theWindowFitsAScreenThatHasBecomeSmaller()
    {
        Desk desk;
        const QSize screen = desk.window().screen()->availableSize();
        desk.window().resize(screen * 1.2);
        settings::windowGeometry.set(desk.window().saveGeometry());
        const MainWindow next(desk.document(), {desk.prompts, desk.waiter, desk.speaker, {}, seededRandom(1)});
        QCOMPARE(next.size().boundedTo(screen), next.size());
    }
};

const Suite<WallTest> suite;

} // namespace wall_test

#include "wall_test.moc"
