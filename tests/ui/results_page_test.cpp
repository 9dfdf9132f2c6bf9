#include "tests/support/desk.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QTableView>

namespace results_page_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

class ResultsPageTest : public QObject {
    Q_OBJECT

private slots:
    void listsGamesAndPlayersAndLeadsToThem()
    {
        Desk desk;
        desk.open(dataPath("script/sample.txt"));
        desk.trigger("showResults");
        QCOMPARE(desk.text("resultsSummary"), "Linda has won 2 of 3 finished games");
        QCOMPARE(desk.items("gameResults").mid(8), (QStringList{"3", "Lily", "3", "Diagonal"}));
        QCOMPARE(desk.items("playerResults").mid(0, 4), (QStringList{"Linda", "3", "2", "6"}));

        desk.clickRow("gameResults", 2);
        QVERIFY(desk.find("callEntry")->hasFocus());
        QCOMPARE(desk.text("result"), "Lily wins with 3 points");
        desk.trigger("showResults");
        desk.clickRow("playerResults", 0);
        QCOMPARE(desk.document().gameIndex(), 1U);
        BINGO_CONTAINS(desk.find("largeCard")->accessibleName(), "Linda");
    }

    void aSortedRowStillLeadsToItsGame()
    {
        Desk desk;
        desk.open(dataPath("script/sample.txt"));
        desk.trigger("showResults");
        QHeaderView* header = desk.find<QTableView>("gameResults")->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionPosition(2) + 20, 8});
        QCOMPARE(desk.items("gameResults").at(1), "Lily");
        desk.clickRow("gameResults", 0);
        QCOMPARE(desk.document().gameIndex(), 2U);
    }

    void followsCallsAndUndo()
    {
        Desk desk;
        desk.openText("B Ann 5");
        desk.call("2 5 14 9 1");
        desk.trigger("showResults");
        QCOMPARE(desk.text("resultsSummary"), "No game has been won yet");
        QCOMPARE(desk.items("gameResults").last(), "Leads so far");
        desk.trigger("finishGame");
        QCOMPARE(desk.text("resultsSummary"), "Ann has won 1 of 1 finished game");
    }

    void copiesSavesAndPrintsOneReport()
    {
        Desk desk;
        desk.openText("B Zoë 5\nB =Bo 5\nG 2 5 14 9 1");
        desk.trigger("showResults");
        desk.click("copyResults");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "Game\tWinner\tPoints\tRule\tTied with\n1\tZoë\t1\tBasic\t'=Bo\n\n"
                 "Player\tGames\tWins\tPoints\nZoë\t1\t1\t1\n'=Bo\t1\t0\t1\n");

        desk.prompts.files << desk.path("a.csv") << desk.path("a.pdf") << desk.path("b.pdf");
        desk.click("saveResults");
        QCOMPARE(bytesOf(desk.path("a.csv")),
                 "\ufeffgame,game_name,goal,decided,calls,player,holder,rule,points,position,won,tied,complete_on_call,"
                 "stage\n"
                 "1,,Highest score,1,5,Zoë,,Basic,1,1,1,1,,1\n1,,Highest score,1,5,'=Bo,,Basic,1,1,0,1,,1\n");
        desk.click("saveResults");
        desk.inDialogs([&] { desk.click("printResults"); }, {[](const Driver& dialog) { dialog.click("exportPdf"); }});
        BINGO_CONTAINS(textOfPdf(desk.path("a.pdf")), "1 Zoë 1 Basic =Bo\n");
        QCOMPARE(textOfPdf(desk.path("b.pdf")), textOfPdf(desk.path("a.pdf")));
    }

    void theSeasonsTotalsAreSaved()
    {
        Desk desk;
        desk.openText("B Ann 5\nB Bo 200\nG 2 5 14 9 1\nG 2 5 14 9 1\n");
        desk.trigger("showResults");
        desk.prompts.files << desk.path("totals.csv");
        desk.click("saveTotals");
        QCOMPARE(bytesOf(desk.path("totals.csv")), "Player,Games,Wins,Points\nAnn,2,2,2\nBo,2,0,0\n");
    }

    void aLongTableGoesOverPagesWithItsHeadings()
    {
        Desk desk;
        desk.open(dataPath("script/full.txt"));
        desk.trigger("showResults");
        QTRY_VERIFY(desk.find("printResults")->isEnabled());
        desk.inDialog("print", [](const Driver& dialog) { dialog.click("exportPdf"); }, desk.path("a.pdf"));
        const QString text = textOfPdf(desk.path("a.pdf"));
        QVERIFY(text.count("Player Games Wins Points") > 1);
        const QStringList cells = desk.items("playerResults");
        for (qsizetype row = 0; row < cells.size(); row += 4)
            QCOMPARE(text.count('\n' + cells.mid(row, 4).join(' ') + '\n'), 1);
    }

    void theClassicReportIsOneClickAwayAndNeverACsvInNameOnly()
    {
        Desk desk;
        desk.open(dataPath("script/sample.txt"));
        desk.trigger("showResults");
        desk.prompts.files << desk.path("a.txt") << desk.path("a.CSV");
        desk.inDialogs([&] { desk.click("classicResults"); }, {[](const Driver& dialog) {
                           QTRY_VERIFY(dialog.find("export")->isEnabled());
                           dialog.click("export");
                           dialog.click("export");
                       }});
        QCOMPARE(bytesOf(desk.path("a.txt")), dataBytes("script/sample.expected"));
        QVERIFY(bytesOf(desk.path("a.CSV")).starts_with("game,game_name,"));
    }

    void winsWithNoPointsAreToldApart()
    {
        Desk desk;
        desk.openText("B Ann 5\nB Bob 200\nG 1 2\nG 3 4\n");
        QCOMPARE(desk.text("resultDetail"), "Nobody scored, so the player who joined first wins");
        desk.trigger("showResults");
        QCOMPARE(desk.text("resultsSummaryDetail"), "Nobody scored in 2 of those.");
    }
};

const Suite<ResultsPageTest> suite;

} // namespace results_page_test

#include "results_page_test.moc"
