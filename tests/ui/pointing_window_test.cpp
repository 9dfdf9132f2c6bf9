#include "core/edit/new_matches.h"
#include "core/io/card_table.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_pdf.h"
#include "tests/support/reading.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTreeWidget>

namespace pointing_window_test {

using namespace bingo;
using namespace bingo::test;

namespace {

std::string deckIn(const Desk& desk)
{
    return writeCardTable(Lineup(desk.document().match(), 0));
}

void drag(QWidget* widget, QPoint from, QPoint to)
{
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
    QCoreApplication::sendEvent(widget, &move);
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
}

/// Rows and columns count from 0.
void dragOverCells(const Driver& dialog, int top, int left, int bottom, int right)
{
    auto* cells = dialog.find<QTableView>("cells");
    const auto middleOf = [cells](int row, int column) {
        return cells->visualRect(cells->model()->index(row, column)).center();
    };
    drag(cells->viewport(), middleOf(top, left), middleOf(bottom, right));
}

void untick(const Driver& dialog, int row)
{
    auto* cells = dialog.find<QTableView>("listCells");
    cells->setCurrentIndex(cells->model()->index(row, 0));
    QTest::keyClick(cells, Qt::Key_Space);
}

} // namespace

class PointingWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aSheetThatIsNotUnderstoodIsReadByDraggingOverACard()
    {
        Desk desk;
        writeBytes(desk.path("cards.csv"), "pool,,Ann,table 1,red,,Ben,table "
                                           "2,red\nant,,ant,bee,cat,,bee,cat,dog\nbee,,dog,eel,fox,,eel,fox,gnu\ncat,,"
                                           "gnu,hen,jay,,hen,jay,ant\ndog\n");
        desk.inDialog(
            "open",
            [](const Driver& dialog) {
                QCOMPARE(dialog.text("understood"), "No cards can be imported yet");
                dragOverCells(dialog, 1, 2, 3, 4);
                QCOMPARE(dialog.text("confirm"), "Import 2 cards");
                dragOverCells(dialog, 0, 2, 0, 2);
                BINGO_CONTAINS(dialog.text("sourceAdvice"), "is called “Ann”");

                dragOverCells(dialog, 0, 0, 1, 1);
                QVERIFY(!dialog.find("confirm")->isEnabled());
                dialog.click("undoStep");
                dialog.click("showOptions");
                dialog.click("copyOptions");
                QCOMPARE(QGuiApplication::clipboard()->text(), "--card-at C2:E4 --label-at C1");
                dialog.click("confirm");
            },
            desk.path("cards.csv"));
        QVERIFY(deckIn(desk).ends_with("\nBen,bee,cat,dog,eel,fox,gnu,hen,jay,ant\n"));
    }

    void aBoxIsDraggedOnAPage()
    {
        const RandomPdf pdf(9);
        const auto& pointed = std::get<importing::PointedBox>(pdf.pointing.pointing);
        Desk desk;
        writeBytes(desk.path("cards.pdf"), pdf.bytes);
        desk.inDialog(
            "open",
            [&](const Driver& dialog) {
                QWidget* page = dialog.find("pagePicture");
                dialog.click("turn");
                QVERIFY(page->width() > page->height());
                dialog.click("undoStep");

                const double scale = page->width() / PlainPdf::width;
                const auto at = [scale](double x, double y) { return (QPointF(x, y) * scale).toPoint(); };
                drag(page, at(pointed.card.left, pointed.card.top), at(pointed.card.right, pointed.card.bottom));
                QTest::mouseClick(page, Qt::LeftButton, {}, QPoint(2, 2));
                BINGO_CONTAINS(dialog.text("sourceAdvice"), "not the number or name");
                const office::Box label = required(pointed.label);
                QTest::mouseClick(page, Qt::LeftButton, {}, at(label.x(), label.y()));
                dialog.click("lastCard");
                QCOMPARE(dialog.text("page"), "4 / 4");
                dialog.click("confirm");
            },
            desk.path("cards.pdf"));
        QCOMPARE(deckIn(desk), pdf.expected.toStdString());
    }

    void aCardAndItsLabelAreClickedInATree()
    {
        Desk desk;
        writeBytes(
            desk.path("cards.json"),
            R"({"cards": [{"seat": "A", "grid": [1,11,21,2,12,22,3,13,23]}, {"seat": "B", "grid": [2,12,22,3,13,23,4,14,24]}], "spare": [[[5,15,25],[6,16,26],[7,17,27]]]})");
        desk.inDialog(
            "open",
            [](const Driver& dialog) {
                auto* tree = dialog.find<QTreeWidget>("tree");
                const auto click = [tree](QTreeWidgetItem* item) {
                    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(item).center());
                };
                QTreeWidgetItem* cards = tree->topLevelItem(0)->child(0);
                cards->setExpanded(true);
                click(cards->child(0));
                QCOMPARE(cards->child(1)->text(2), "Card 2");

                cards->child(0)->setExpanded(true);
                dialog.click("pickLabel");
                click(cards->child(0)->child(0));
                QCOMPARE(cards->child(1)->text(2), "Card B");
                dialog.click("confirm");
            },
            desk.path("cards.json"));
        QVERIFY(deckIn(desk).ends_with("\nB,2,12,22,3,13,23,4,14,24\n"));
    }

    void hiddenRowsAreAskedAbout()
    {
        Desk desk;
        desk.inDialog(
            "open",
            [](const Driver& dialog) {
                QVERIFY(!dialog.find("confirm")->isEnabled());
                dialog.click("firstAnswer");
                QCOMPARE(dialog.text("confirm"), "Import 4 cards");
                const QHeaderView* rows = dialog.find<QTableView>("cells")->verticalHeader();
                QVERIFY(rows->sectionsHidden());
                dialog.click("undoStep");
                dialog.click("secondAnswer");
                QVERIFY(!rows->sectionsHidden());
                QCOMPARE(dialog.text("confirm"), "Import 6 cards");
            },
            dataPath("unsure/hidden-rows.xlsx"));
    }

    void aCorrectedFileSaysWhatChangesAndUpdatesIt()
    {
        const QString table = QString::fromStdString(dataBytes("sheets/boxed.expected"));
        const std::string corrected = QString(table).replace("502,5,17", "502,6,17").toStdString();
        Desk desk;
        desk.openMatch(matchForCards(cardsIn(table.toStdString()).takeDeck()));
        // A game that is won is over for new cards, but not for a correction.
        desk.call("1-75");
        writeBytes(desk.path("corrected.csv"), corrected);
        desk.inDialog(
            "importCards",
            [](const Driver& dialog) {
                dialog.click("update");
                QCOMPARE(dialog.text("understood"), "Cards that will change: 1. New cards: 0.");
                QCOMPARE(dialog.items("notes"), QStringList{"Card 502: 5 becomes 6."});
                Driver::press(Qt::Key_Return);
            },
            desk.path("corrected.csv"));
        QCOMPARE(desk.document().match().prizeCount(), 1U);
        QCOMPARE(deckIn(desk), corrected);
    }

    void theColumnsAndLinesOfCallsAreChosen()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        writeBytes(desk.path("calls.csv"), "1,8,5,40\n2,12,6,33\n3,11,7,\n4,47,8,\n");
        desk.inDialog(
            "loadCalls",
            [](const Driver& dialog) {
                BINGO_CONTAINS(dialog.text("listSummaryDetail"), "only numbers the rows");
                QCOMPARE(dialog.text("listSummary"), "6 calls: B8 B12 B11 G47 N40 N33");
                untick(dialog, 2);
                dialog.choose("role4", 0);
                dialog.click("confirm");
            },
            desk.path("calls.csv"));
        QCOMPARE(desk.document().match().gameOf(0).calls, callsOf("8 11 47"));
    }

    void callsThatWereTakenForCardsAreLoadedOnTheUsersWord()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        writeBytes(desk.path("sheet.csv"), "No,Ball,No,Ball\n1,8,5,40\n2,12,6,33\n3,11,7,\n4,47,8,\n");
        desk.prompts.files << desk.path("sheet.csv");
        desk.inDialogs([&] { desk.trigger("open"); }, {[](const Driver& cards) { cards.click("asList"); },
                                                       [](const Driver& list) { list.click("confirm"); }});
        QCOMPARE(desk.document().match().gameOf(0).calls, callsOf("8 12 11 47 40 33"));
    }

    void aCardTableIsSavedAsAWorkbook()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        desk.prompts.files << desk.path("cards.xlsx");
        desk.trigger("exportCards");
        QVERIFY(bytesOf(desk.path("cards.xlsx")).starts_with("PK"));
        QCOMPARE(cardTableOf(cardsIn(bytesOf(desk.path("cards.xlsx")))), deckIn(desk));
    }
};

const Suite<PointingWindowTest> suite;

} // namespace pointing_window_test

#include "pointing_window_test.moc"
