#include "core/deal/examples.h"
#include "core/edit/new_matches.h"
#include "core/edit/note_edits.h"
#include "core/io/pattern_text.h"
#include "tests/support/desk.h"
#include "tests/support/suite.h"
#include "ui/pages/equivalence/findings_grid.h"

#include <QAbstractItemModelTester>
#include <QAction>

namespace equivalence_page_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

/// What each group's panel says.
QStringList groupsOn(const Desk& desk)
{
    const QAbstractItemModel& model = *desk.find<FindingsGrid>("groups")->model();
    QStringList groups;
    for (int cell = 0; cell < model.rowCount() * model.columnCount(); ++cell)
        groups << model.index(cell / model.columnCount(), cell % model.columnCount())
                      .data(Qt::AccessibleDescriptionRole)
                      .toString();
    groups.removeAll(QString());
    groups.removeDuplicates();
    return groups;
}

QString pulledOn(const Desk& desk)
{
    return desk.text("pullList").section('\n', 0, 0);
}

void draw(const Desk& desk, CellSet shape)
{
    desk.inDialogs([&] { desk.click("drawPattern"); }, {[shape](const Driver& editor) {
                       for (const Cell cell : shape)
                           editor.clickCell("shapeGrid", cell);
                       editor.click("confirm");
                   }});
}

void openBox(Desk& desk)
{
    desk.openMatch(withJob(exampleBox(), Job::CheckCards));
}

} // namespace

class EquivalencePageTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheGroupsOfAStack()
    {
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        QCOMPARE(desk.text("summary"), "2 of 4 cards are equivalent to an earlier card");
        QCOMPARE(groupsOn(desk), QStringList{"Custom pattern. All 3 win on 1 2 7 8 13 14 19 20 25"});
        QCOMPARE(desk.items("groups"), (QStringList{"Card 1, keep", "Card 3, pull", "Card 4, pull"}));
        QCOMPARE(desk.text("pullList"), "3 and 4\nThe other 2 can stay. This is the shortest list.");
        QCOMPARE(desk.items("games"),
                 (QStringList{"Game 1, 1 group · Custom pattern", "Game 2, 1 group · Custom pattern"}));

        desk.inDialogs([&] { desk.click("classicEquivalence"); }, {[](const Driver& dialog) {
                           QTRY_COMPARE(dialog.text("reportText").toStdString(), dataBytes("stack/sample.expected"));
                       }});
    }

    void showsAllGroupsAtOnceAndWarnsOfAHolderWithTwo()
    {
        Desk desk;
        auto* grid = desk.find<FindingsGrid>("groups");
        const QAbstractItemModelTester tester(grid->model());
        openBox(desk);
        QCOMPARE(groupsOn(desk).size(), 4);
        QVERIFY(groupsOn(desk).first().contains(
            QRegularExpression("^Four corners. Both win on( [0-9]+){4}. Table [0-9]+ holds both$")));
        QCOMPARE(groupsOn(desk).filter("holds").size(), 1);
        BINGO_CONTAINS(desk.text("summaryDetail"), "paid twice for one chance");

        desk.window().resize(1024, 640);
        QCoreApplication::processEvents();
        const CardGeometry card = grid->geometryOf(grid->model()->index(0, 1));
        QVERIFY(card.cell(0).width() >= 21 && QRectF(grid->viewport()->rect()).contains(card.outline()));
        const QPointF corner = card.cell(0).center() + QPointF(0, 0.38 * card.cell(0).height());
        QCOMPARE(grid->viewport()->grab().toImage().pixelColor(corner.toPoint()), Colors::light().pattern);

        desk.click("perHolder");
        QVERIFY(pulledOn(desk).toInt() > 0);
    }

    void tickingAndTryingPatternsChangesNoGame()
    {
        Desk desk;
        openBox(desk);
        const MatchRecord before = desk.document().session().record();
        QCOMPARE(desk.items("patterns"), (QStringList{"Four corners", "Top row", "Letter X", "Coverall"}));
        desk.clickRow("patterns", 0);
        QCOMPARE(desk.text("summary"), "No two of the 240 cards are equivalent");
        QCOMPARE(desk.items("checkedCards").size(), 240);

        draw(desk, CellSet::block(0, 0, 1, 3));
        const qsizetype underDrawn = groupsOn(desk).size();
        QVERIFY(underDrawn > 0 && groupsOn(desk).filter("Custom pattern").size() == underDrawn);
        desk.clickRow("games", 2);
        QCOMPARE(groupsOn(desk).size(), underDrawn);
        desk.clickRow("patterns", 0);
        QCOMPARE(groupsOn(desk).size(), underDrawn + 4);
        QCOMPARE(desk.document().session().record(), before);

        desk.open(dataPath("stack/sample.txt"));
        QCOMPARE(desk.items("patterns"), QStringList{"Custom pattern"});
    }

    void comparesAnyTwoCardsAndSaysWhyTheyDiffer()
    {
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        desk.inDialogs(
            [&] { desk.click("compare"); }, {[](const Driver& dialog) {
                QCOMPARE(dialog.text("comparison"), "These are equivalent");
                dialog.fill("compareSecond", "002");
                QCOMPARE(dialog.text("comparison"), "These are not equivalent");
                QCOMPARE(dialog.text("reason"),
                         "If only these are called: 1 2 7 8 13 14 19 20 25, then card 1 wins and card 2 does not.");
                QCOMPARE(dialog.text("onlyFirst"), "Only this one needs: 2 8 14 20");
                dialog.fill("compareFirst", "9");
                QCOMPARE(dialog.text("comparison"), "Name two cards of this deck");
            }});
    }

    void takesThePulledCardsOutOfPlay()
    {
        Desk desk;
        openBox(desk);
        const QString pulled = pulledOn(desk);
        QCOMPARE(desk.text("takeOut"), "Take these 4 out of play");
        desk.inDialogs([&] { desk.click("takeOut"); }, {[](const Driver& dialog) { dialog.click("confirm"); }});
        QCOMPARE(desk.text("summary"), "No two of the 236 cards are equivalent");
        QCOMPARE(desk.text("pullList"), "None\nTaken out of play: " + QString(pulled).replace(" and", ",") + '.');
        QCOMPARE(desk.document().match().game(3).cards.inPlay.size(), 236U);
        desk.trigger("undo");
        QCOMPARE(pulledOn(desk), pulled);
    }

    void thePulledCardsAndTheTicksAreStillKnownAnotherDay()
    {
        Desk desk;
        openBox(desk);
        const QString pulled = pulledOn(desk);
        desk.clickRow("patterns", 3);
        desk.inDialogs([&] { desk.click("takeOut"); }, {[](const Driver& dialog) { dialog.click("confirm"); }});
        desk.restart();
        desk.click("resume");
        QTRY_COMPARE(desk.text("summaryDetail"), "Under the 3 ticked patterns");

        desk.prompts.files << desk.path("list.pdf");
        desk.inDialogs([&] { desk.click("printPulled"); }, {[](const Driver& dialog) { dialog.click("exportPdf"); }});
        BINGO_CONTAINS(textOfPdf(desk.path("list.pdf")), "Take out 4 of 240 cards");
        desk.inDialog("repair", [](const Driver& dialog) {
            QCOMPARE(dialog.find<QAbstractItemView>("patterns")->model()->index(2, 0).data(Qt::CheckStateRole),
                     Qt::Checked);
        });

        desk.click("putBack");
        QCOMPARE(pulledOn(desk), pulled);
        QCOMPARE(desk.document().match().game(3).cards.inPlay.size(), 240U);
    }

    void cardsThatWereTakenOutCanStillBeReplaced()
    {
        Desk desk;
        openBox(desk);
        desk.inDialogs([&] { desk.click("takeOut"); }, {[](const Driver& dialog) { dialog.click("confirm"); }});
        desk.click("replacePulled");
        QCOMPARE(desk.text("summary"), "No two of the 236 cards are equivalent");

        desk.prompts.answers << "Replace 4 cards";
        desk.inDialogs([&] { desk.click("replacePulled"); }, {[](const Driver&) {}});
        desk.trigger("undo");
        BINGO_CONTAINS(desk.prompts.detail, "would no longer match");
        QCOMPARE(desk.text("summary"), "No two of the 240 cards are equivalent");
    }

    void replacesJustThoseAndKeepsTheListToReprint()
    {
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        desk.prompts.answers << "Replace 2 cards";
        desk.inDialogs([&] { desk.click("replacePulled"); }, {[](const Driver&) { Driver::press(Qt::Key_Escape); }});
        QCOMPARE(desk.text("summary"), "No two of the 4 cards are equivalent");
        QCOMPARE(cardsOf(desk.document().deck().replacements()), IndexSet::range(2, 4));

        desk.prompts.files << desk.path("box.bingo");
        desk.trigger("save");
        desk.restart();
        desk.open(desk.path("box.bingo"));
        QCOMPARE(desk.text("reprintButton"), "2 to reprint…");
        desk.inDialogs([&] { desk.click("reprintButton"); },
                       {[](const Driver& list) {
                            QCOMPARE(list.text("reprintList"), "Game 1:  3-4");
                            list.click("confirm");
                        },
                        [](const Driver& print) { QCOMPARE(print.text("range"), "3-4"); },
                        [](const Driver& list) { list.click("markPrinted"); }});
        QVERIFY(!desk.find("reprintButton")->isVisible() && !desk.find<QAction>("reprint")->isEnabled());
    }

    void theReportAndTheListHoldWhatThePageShows()
    {
        Desk desk;
        openBox(desk);
        desk.prompts.files << desk.path("report.pdf") << desk.path("report.csv") << desk.path("list.pdf");
        desk.inDialogs([&] { desk.click("equivalenceReport"); }, {[](const Driver& dialog) {
                           dialog.click("exportPdf");
                           dialog.click("exportCsv");
                       }});
        desk.inDialogs([&] { desk.click("printPulled"); }, {[](const Driver& dialog) { dialog.click("exportPdf"); }});

        const QString report = textOfPdf(desk.path("report.pdf"));
        for (const QString& pattern : desk.items("patterns"))
            BINGO_CONTAINS(report, pattern + '\n');
        for (const QString& group : groupsOn(desk))
            BINGO_CONTAINS(report, group.section("win on ", 1).section('.', 0, 0));
        QCOMPARE(std::ranges::count(bytesOf(desk.path("report.csv")), '\n'), 9);
        for (const QString& card : pulledOn(desk).split(QRegularExpression(", | and ")))
            BINGO_CONTAINS(textOfPdf(desk.path("list.pdf")), "\nCard " + card + " Card");
    }

    void aCardsMarkLeadsToItsGroup()
    {
        Desk desk;
        desk.openText("B Ann 5\nB Bo 6\nB Cy 5\nB Di 6\nG 1");
        BINGO_CONTAINS(desk.items("cards").last(), "Same as Bo");
        desk.clickCard("cards", 3, true);
        QVERIFY(desk.find("groups")->isVisible());
        QCOMPARE(desk.find<FindingsGrid>("groups")->currentIndex().data().toString(), "Di");
        BINGO_CONTAINS(groupsOn(desk).first(), "Both score the same, whatever is called");
    }

    void worksWithNoFile()
    {
        Desk desk;
        desk.click("checkStart");
        for (const char* cells : {"1 2 3 4 5 6 7 8 9 10 11 12 f 14 15 16 17 18 19 20 21 22 23 24 25",
                                  "25 32 33 34 21 36 37 38 39 40 41 42 f 44 45 46 47 48 49 50 5 52 53 54 1"}) {
            desk.inDialog("addCard", [cells](const Driver&) {
                Driver::type(cells);
                Driver::press(Qt::Key_Return);
            });
        }
        QCOMPARE(groupsOn(desk), QStringList{"Four corners. Both win on 1 5 21 25"});
    }

    void showsAndPartsCardsThatCanWinOnTheSameNumbers()
    {
        Desk desk;
        desk.openMatch(matchForCards(dealHallDeck(100, seededRandom(1))));
        desk.trigger("showEquivalence");
        BINGO_CONTAINS(desk.text("summaryDetail"), "those below can tie");
        BINGO_CONTAINS(groupsOn(desk).first(), "Any line · not equivalent. Both can win on");
        QCOMPARE(pulledOn(desk), "None");
        desk.click("partSharedWays");
        desk.click("takeOut");
        QCOMPARE(groupsOn(desk), QStringList());
    }

    void checksTheProgramme()
    {
        Desk desk;
        desk.openMatch(suggestedNight(dealHallDeck(100, seededRandom(1))));
        desk.trigger("showEquivalence");
        desk.inDialogs([&] { desk.click("checkProgramme"); }, {[](const Driver& dialog) {
                           const QStringList cells = dialog.items("programmeTable");
                           QCOMPARE(cells.size(), 50);
                           QCOMPARE(cells.mid(45), (QStringList{"Game 8c", "Coverall", "100", "0", "0"}));
                       }});
    }

    void largeDecksAreCheckedInTheBackgroundAndLateResultsDropped()
    {
        const std::array patterns{parsePattern("any-line"), parsePattern("four-corners"), parsePattern("coverall")};
        Desk desk;
        desk.openMatch(matchForPatterns(std::make_shared<const Deck>(dealHallDeck(12'000, seededRandom(1))), patterns));
        desk.trigger("showEquivalence");
        desk.clickRow("patterns", 1);
        QCOMPARE(desk.text("summary"), "Checking 12,000 cards…");
        QVERIFY(!desk.find("takeOut")->isEnabled());
        desk.clickRow("patterns", 0);
        QTRY_VERIFY_WITH_TIMEOUT(!desk.items("games").join("").contains("Checking"), 120'000);
        QCOMPARE(desk.text("summaryDetail"), "Coverall");
    }
};

const Suite<EquivalencePageTest> suite;

} // namespace equivalence_page_test

#include "equivalence_page_test.moc"
