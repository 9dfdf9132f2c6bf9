#include "tests/support/desk.h"
#include "tests/support/suite.h"
#include "ui/document/settings.h"
#include "ui/toolkit/widgets/cell_grid.h"
#include "ui/toolkit/widgets/lazy_list_model.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>

namespace play_page_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

// Points of a cell that no digit covers: inside a disc, on the latest call's ring, and on the cell's edge.
constexpr QPointF inDisc(0, 0.3);
constexpr QPointF onRing(0, 0.355);
constexpr QPointF onEdge(0, -0.5);
constexpr QPointF inCorner(-0.38, -0.38);

} // namespace

class PlayPageTest : public QObject {
    Q_OBJECT

private slots:
    void showsAScriptsGamesAndWinners()
    {
        Desk desk;
        desk.open(dataPath("script/sample.txt"));
        QCOMPARE(desk.items("games"), (QStringList{"Game 1, Linda, 2", "Game 2, Linda, 2", "Game 3, Lily, 3"}));
        QCOMPARE(desk.items("cards").size(), 3);
        desk.clickRow("games", 2);
        QCOMPARE(desk.text("result"), "Lily wins with 3 points");
        QCOMPARE(desk.items("cards").last(), "Lily, winner, Diagonal · 1 line, 1 diagonal, 3");
        QCOMPARE(desk.items("standings").first(), "1, Lily, Diagonal, 3");
        Desk::press(Qt::Key_Up);
        QCOMPARE(desk.items("cards").size(), 4);
        QVERIFY(desk.find("callEntry")->hasFocus());
    }

    void paintsOnlyTheShapesThatScore()
    {
        Desk desk;
        desk.openText("B Ann 5\nM Bo 5\nG 21 25 2 22 11 5 18 12 14 9 1 16");
        const Colors& colors = Colors::light();
        QCOMPARE(desk.colorAt("cards", 0, cellAt(0, 0), inDisc), colors.accentTint);
        QCOMPARE(desk.colorAt("cards", 0, cellAt(0, 4), inDisc), colors.cell);
        QCOMPARE(desk.colorAt("cards", 0, cellAt(4, 4), onRing), colors.accent);
        QCOMPARE(desk.colorAt("cards", 0, cellAt(4, 2), onEdge), colors.line);
        QCOMPARE(desk.colorAt("cards", 1, cellAt(1, 1), inCorner), colors.square);
        QCOMPARE(desk.colorAt("cards", 1, cellAt(0, 1), inCorner), colors.squareTint);
        QCOMPARE(desk.colorAt("cards", 0, cellAt(1, 1), inCorner), colors.cell);

        desk.click("reopenButton");
        desk.clickCell("board", 8);
        QVERIFY(desk.colorAt("cards", 0, cellAt(4, 2), onEdge) != colors.line);
    }

    void paintsAPatternWhenItIsComplete()
    {
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        desk.trigger("showPlay");
        desk.call("1 2 7 8 13 14 19 20");
        QCOMPARE(desk.colorAt("cards", 0, cellAt(4, 4), inDisc), Colors::light().patternTint);
        BINGO_CONTAINS(desk.items("cards").first(), "1 away · needs 25");
        desk.call("25");
        QCOMPARE(desk.colorAt("cards", 0, 0, inDisc), Colors::light().pattern);
        QCOMPARE(desk.text("result"), "Cards 1, 3 and 4 win on call 9");
    }

    void takesCallsEveryWay()
    {
        Desk desk;
        desk.openText("B Ann 5");
        desk.call("1-3, B7");
        desk.clickCell("board", 19);
        desk.clickCard("cards", 0);
        desk.clickCell("largeCard", 0);
        QCOMPARE(desk.document().calls(), callsOf("1-3 7 20 21"));
        Desk::press(Qt::Key_F5);
        QCOMPARE(desk.document().calls().size(), 7U);
        Desk::press(Qt::Key_F7);

        writeBytes(desk.path("calls.txt"), "10;7;11");
        desk.prompts.files << desk.path("calls.txt");
        desk.prompts.answers << "After These";
        desk.trigger("loadCalls");
        QCOMPARE(desk.document().calls(), callsOf("1-3 7 20 21 10 11"));
        QCOMPARE(desk.text("warningNoticeText"), "7 had been called already, and was skipped.");

        desk.prompts.files << desk.path("calls.txt");
        desk.prompts.answers << "After These";
        desk.trigger("loadCalls");
        QCOMPARE(desk.text("warningNoticeText"), "10 7 11 had been called already, and were skipped.");
        QCOMPARE(desk.prompts.told, "");
    }

    void explainsABadEntryAndKeepsIt()
    {
        Desk desk;
        desk.openText("B Ann 5");
        desk.call("4");
        desk.call("3 4 5");
        QCOMPARE(desk.text("callMessage"), "4 was already called, on call 1.");
        QCOMPARE(desk.text("callEntry"), "3 4 5");
        desk.call("26");
        QCOMPARE(desk.text("callMessage"), "“26” is outside 1 to 25.");
        desk.call("6");
        QCOMPARE(desk.document().calls(), callsOf("4 3 6 5"));
        QCOMPARE(desk.prompts.told, "");
    }

    void undoWorksFromTheEntry()
    {
        Desk desk;
        desk.openText("B Ann 5");
        desk.call("7");
        QCOMPARE(desk.find<QAction>("undo")->text(), "&Undo Call 7");
        for (int twice = 0; twice < 2; ++twice)
            Desk::press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(desk.document().calls(), Calls());
        QCOMPARE(desk.text("callEntry"), "");
        Desk::press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QCOMPARE(desk.document().calls(), callsOf("7"));
    }

    void explainsATieAndTellsNamesakesApart()
    {
        Desk desk;
        desk.openText("B Ann 5\nB Ann 5\nG 2 5 14 9 1");
        QCOMPARE(desk.text("resultDetail"), "Basic rule · tied with Ann (2), who joined later");
    }

    void showsTheWinnerLargeWithTheScoreTakenApart()
    {
        Desk desk;
        desk.open(dataPath("script/full.txt"));
        desk.document().showGame(27);
        QCOMPARE(desk.text("result"), "Player38 wins with 13 points");
        QCOMPARE(desk.text("resultDetail"), "Square rule · tied with Player39, who joined later");
        QCOMPARE(desk.items("games").at(27), "Game 28, Player38, 13 (tie)");
        QCOMPARE(desk.find("breakdown")->accessibleName(), "8 lines × 1 = 8; 5 squares × 1 = 5");
        QCOMPARE(desk.items("standings").mid(1, 2),
                 (QStringList{"1, Player39, Square, 13", "3, Player47, Diagonal, 11"}));

        QCoreApplication::processEvents();
        auto* card = desk.find<CellGrid>("largeCard");
        const auto cellsIn = [card](const QColor& color) {
            const QImage image = card->grab().toImage();
            CellSet cells;
            for (const Cell cell : CellSet::all()) {
                const QRectF rect = card->cellRect(cell);
                if (image.pixelColor((rect.center() + QPointF(-0.4, -0.27) * rect.width()).toPoint()) == color)
                    cells |= CellSet::of(cell);
            }
            return cells;
        };
        QCOMPARE(cellsIn(Colors::light().square).size(), 5);
        auto* shapes = desk.find<CellGrid>("breakdown");
        QTest::mouseMove(desk.window().windowHandle(),
                         shapes->mapTo(&desk.window(), shapes->cellRect(1).center().toPoint()));
        QCOMPARE(cellsIn(Colors::light().gold), CellSet::block(1, 0, 1, 5));
        shapes->setFocus();
        for (int step = 0; step < 8; ++step)
            Desk::press(Qt::Key_Right);
        QCOMPARE(cellsIn(Colors::light().gold) | cellsIn(Colors::light().square), CellSet::block(0, 0, 3, 3));
        desk.find("callEntry")->setFocus();
        QVERIFY(cellsIn(Colors::light().gold).empty());
    }

    void aClickShowsAnyCardLarge()
    {
        Desk desk;
        desk.open(dataPath("script/full.txt"));
        desk.document().showGame(27);
        desk.choose("order", 0);
        desk.clickCard("cards", 1);
        QCOMPARE(desk.text("chosen"), "Player39 has 13 points");
        QCOMPARE(desk.text("chosenDetail"), "Tied, but Player38 joined first");
        desk.clickCard("cards", 2);
        QCOMPARE(desk.text("chosenDetail"), "Diagonal rule · 2 points behind Player38");
        BINGO_CONTAINS(desk.find("breakdown")->accessibleName(), "diagonals × 2 = 4");
        QVERIFY(desk.find("result")->isVisible() && desk.find("callEntry")->hasFocus());

        desk.click("showLeader");
        BINGO_CONTAINS(desk.find("largeCard")->accessibleName(), "Player38");
        desk.clickCard("cards", 2);
        Desk::press(Qt::Key_Down);
        QVERIFY(!desk.find("showLeader")->isVisible());
    }

    void cardsFillThePageAndStayReadable()
    {
        Desk desk;
        settings::cardView.set(1);
        desk.restart();
        for (const QSize size : {QSize(1280, 800), QSize(1024, 640)}) {
            desk.window().resize(size);
            for (const int players : {3, 300}) {
                QString script;
                for (int player = 0; player < players; ++player)
                    script += QString("B P%1 %1\n").arg(player);
                desk.openText(script);
                QTest::qWait(1);
                const auto* grid = desk.find<CardGrid>("cards");
                const int columns = grid->model()->columnCount();
                const CardGeometry card = grid->geometryOf(0);
                QVERIFY(card.outline().width() * columns > grid->viewport()->width() * 0.8);
                QVERIFY(card.outline().bottom() < grid->viewport()->height() && card.cell(0).width() >= 24);
            }
        }
    }

    void aPastedClassListAddsEveryone()
    {
        Desk desk;
        desk.openText("B Ann 5");
        QGuiApplication::clipboard()->setText("Name\r\n1. Bo Chan\r\n2. Cy\r\n3. ann\r\n");
        desk.inDialogs([&] { desk.trigger("addCard"); },
                       {[](const Driver&) { Driver::press(Qt::CTRL | Qt::Key_V); },
                        [](const Driver& dialog) {
                            QCOMPARE(dialog.items("understood"), (QStringList{"Bo Chan", "Cy", "ann"}));
                            BINGO_CONTAINS(dialog.text("summary"), "second card: ann.");
                            dialog.choose("rule", 2);
                            dialog.click("confirm");
                        }});
        QCOMPARE(desk.items("standings").mid(1, 2), (QStringList{"1, Bo Chan, Diagonal, 0", "1, Cy, Diagonal, 0"}));
        QVERIFY(desk.document().equivalence()->groups().empty());
        desk.trigger("undo");
        QCOMPARE(desk.items("cards").size(), 1);
    }

    void aCardIsTypedFromPaper_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::newRow("no needless space") << "1 19247 9 2 8 6 20235 123 2522f114 14101816172113";
        QTest::newRow("spaces") << "1 19 24 7 9 2 8 6 20 23 5 12 3 25 22 FREE 11 4 14 10 18 16 17 21 13";
        QTest::newRow("zeros") << "011924070902080620230512032522f110414101816172113";
    }

    void aCardIsTypedFromPaper()
    {
        QFETCH(const QString, keys);
        Desk desk;
        desk.openText("B Ann 5");
        desk.inDialog("addCard", [&keys](const Driver& dialog) {
            QCOMPARE(dialog.text("cell0"), "");
            Driver::type("Bo");
            Driver::press(Qt::Key_Tab);
            QVERIFY(dialog.find("rule")->hasFocus());
            Driver::press(Qt::Key_Tab);
            Driver::type(keys);
            dialog.click("asPrinted");
            Driver::press(Qt::Key_Return);
        });
        QCOMPARE(desk.document().deck().hand(1).card,
                 cardOf("1 19 24 7 9 2 8 6 20 23 5 12 3 25 22 0 11 4 14 10 18 16 17 21 13"));
    }

    void replaysAndReturnsToTheEnd()
    {
        Desk desk;
        desk.openText("B Ann 5\nG 2 5 14 9 1");
        desk.click("reopenButton");
        QTest::keyClick(desk.find("callList"), Qt::Key_Left);
        QCOMPARE(desk.text("result"), "No points yet");
        desk.call("3");
        QCOMPARE(desk.text("replayPosition"), "6 of 6");
        QCOMPARE(desk.text("result"), "Ann leads with 1 point");
        QCOMPARE(desk.items("games").first(), "Game 1, Ann leads with 1");
        Desk::press(Qt::Key_F9);
        QCOMPARE(desk.text("result"), "Ann wins with 1 point");
    }

    void sortsFindsAndReflows()
    {
        Desk desk;
        desk.open(dataPath("script/full.txt"));
        desk.document().showGame(desk.document().match().prizeCount() - 1);
        const auto* grid = desk.find<CardGrid>("cards");
        const auto selected = [&] { return grid->currentIndex().data().toString(); };
        desk.click("largeView");
        desk.fill("find", "player77");
        QCOMPARE(selected(), "Player77");
        QVERIFY(QRectF(grid->viewport()->rect()).contains(grid->geometryOf(76).outline()));

        const int columns = grid->model()->columnCount();
        desk.trigger("zoomOut");
        desk.trigger("zoomOut");
        QVERIFY(grid->model()->columnCount() > columns);
        desk.choose("order", 0);
        QCOMPARE(selected(), "Player77");
        BINGO_CONTAINS(desk.items("cards").first(), "winner");
        desk.clickRow("standings", 2);
        QCOMPARE(grid->currentItem(), 2);
    }

    void addsEditsAndRemovesPlayers()
    {
        Desk desk;
        for (auto* model : desk.window().findChildren<QAbstractItemModel*>()) {
            if (QString(model->metaObject()->className()).startsWith("bingo::"))
                new QAbstractItemModelTester(model, model);
        }
        desk.openMatch(playedScript());
        desk.click("largeView");
        desk.clickRow("games", 1);
        desk.click("reopenButton");
        desk.prompts.otherwise = [](const Prompts::Question&) { return 0; };
        desk.inDialog("addCard", [](const Driver& dialog) {
            Driver::type("Nancy");
            dialog.choose("rule", 1);
            QGuiApplication::clipboard()->setText(
                "1\t19\t24\t7\t9\n2 8 6 20 23\n5 12 3 25 22\n15 11 4 14 10\n18 16 17 21 21\n");
            dialog.find("cell7")->setFocus();
            Driver::press(Qt::CTRL | Qt::Key_A);
            Driver::press(Qt::CTRL | Qt::Key_V);
            QCOMPARE(dialog.text("problem"), "21 is on the card more than once.");
            QVERIFY(!dialog.find("confirm")->isEnabled());
            dialog.fill("cell24", "13");
            BINGO_CONTAINS(dialog.find("preview")->accessibleName(), "2 lines, 1 square");
            dialog.click("confirm");
        });
        QCOMPARE(desk.items("games"),
                 (QStringList{"Game 1, Linda, 2", "Game 2, Nancy leads with 3", "Game 3, Lily, 3"}));

        desk.clickRow("standings", 1);
        desk.inDialog("editCard", [](const Driver& dialog) {
            dialog.fill("name", "Lyn");
            dialog.fill("seed", "10");
            dialog.click("confirm");
        });
        QVERIFY(desk.items("cards").contains("Lyn, Basic · no line yet, 0, Same as May"));
        QCOMPARE(desk.items("games").first(), "Game 1, Lyn, 2");
        desk.inDialog("removeCard", [](const Driver& dialog) { dialog.click("confirm"); });
        QCOMPARE(desk.items("cards").size(), 4);

        desk.trigger("newGame");
        QCOMPARE(desk.items("games").last(), "Game 4, No calls yet");
        desk.clickRow("games", 0);
        desk.trigger("deleteGame");
        while (desk.find<QAction>("undo")->isEnabled())
            desk.trigger("undo");
        QCOMPARE(desk.document().match(), playedScript());
    }
};

const Suite<PlayPageTest> suite;

} // namespace play_page_test

#include "play_page_test.moc"
