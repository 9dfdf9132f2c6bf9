#include "core/edit/new_matches.h"
#include "core/io/pattern_text.h"
#include "tests/support/box.h"
#include "tests/support/desk.h"
#include "tests/support/suite.h"
#include "ui/parts/cards/card_grid.h"
#include "ui/toolkit/style/match_colours.h"
#include "ui/toolkit/widgets/cell_grid.h"

#include <QAbstractItemModelTester>
#include <QAction>

#include <set>

namespace equivalence_page_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

/// What the panel says of each group in turn.
QStringList groupsOn(const Desk& desk)
{
    QStringList groups;
    while (desk.find("nextGroup")->isVisible()) {
        const QString group =
            desk.text("exhibitDetail") + ". " + desk.text("exhibit") + ". " + desk.find("numbers")->accessibleName();
        if (groups.contains(group))
            break;
        groups << group;
        desk.click("nextGroup");
    }
    return groups;
}

void draw(const Desk& desk, CellSet shape)
{
    desk.inDialogs([&] { desk.click("drawPattern"); }, {[shape](const Driver& editor) {
                       for (const Cell cell : shape)
                           editor.clickCell("shapeGrid", cell);
                       editor.click("confirm");
                   }});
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
        QCOMPARE(groupsOn(desk), QStringList{"Custom pattern. Cards 1, 3 and 4 always win together, on these 9 "
                                             "numbers. Numbers: 1 2 7 8 13 14 19 20 25"});
        QCOMPARE(desk.items("exhibitCards"), (QStringList{"Card 1, keep", "Card 3, take out", "Card 4, take out"}));
        QCOMPARE(desk.items("box"), (QStringList{"Card 1, group A", "Card 2", "Card 3, group A", "Card 4, group A"}));
        QCOMPARE(desk.text("pullList"), "Cards 3 and 4\nThe other 2 can stay. This is the shortest list.");
        QCOMPARE(desk.items("games"),
                 (QStringList{"Game 1, 1 group · Custom pattern", "Game 2, 1 group · Custom pattern"}));

        desk.inDialogs([&] { desk.click("classicEquivalence"); }, {[](const Driver& dialog) {
                           QTRY_COMPARE(dialog.text("reportText").toStdString(), dataBytes("stack/sample.expected"));
                       }});
    }

    void eachNumberHasOneColourAndIsFramedEverywhere()
    {
        Desk desk;
        desk.window().resize(1024, 640);
        desk.open(dataPath("stack/sample.txt"));
        QCoreApplication::processEvents();
        std::set<QRgb> colours;
        const NumberSet numbers(callsOf("1 2 7 8 13 14 19 20 25"));
        const auto cellOf = [&](int card, Ball ball) {
            return desk.picture("exhibitCards", card).cellsOf(ball).first();
        };
        for (const Ball ball : numbers.balls()) {
            colours.insert(colourAmong(numbers, ball).rgb());
            for (int card = 0; card < 3; ++card)
                QCOMPARE(desk.colorAt("exhibitCards", card, cellOf(card, ball), {0, 0.36}).rgb(),
                         colourAmong(numbers, ball).rgb());
        }
        QCOMPARE(colours.size(), 9U);

        const auto isFramedEverywhere = [&](int number) {
            return std::ranges::all_of(std::array{0, 1, 2}, [&](int card) {
                return desk.picture("exhibitCards", card).circled == CellSet::of(cellOf(card, Ball(number)));
            });
        };
        auto* strip = desk.find<CellGrid>("numbers");
        Desk::pointAt(strip, strip->cellRect(2).center());
        QVERIFY(isFramedEverywhere(7));
        QCOMPARE(desk.colorAt("exhibitCards", 1, cellOf(1, Ball(7)), {0, 0.47}), Colors::light().text);
        auto* cards = desk.find<CardGrid>("exhibitCards");
        Desk::pointAt(cards->viewport(), cards->geometryOf(2).cell(cellOf(2, Ball(19))).center());
        QVERIFY(isFramedEverywhere(19));
        strip->setFocus();
        Desk::press(Qt::Key_Right);
        QVERIFY(isFramedEverywhere(2));
    }

    void theWholeBoxIsThereAndAHolderWithTwoIsWarnedOf()
    {
        Desk desk;
        const QAbstractItemModelTester tester(desk.find<CardGrid>("box")->model());
        openBox(desk);
        QCOMPARE(desk.items("box").size(), 240);
        QCOMPARE(desk.items("box").filter("group").size(), 8);
        QCOMPARE(groupsOn(desk).size(), 4);
        QVERIFY(groupsOn(desk).first().contains(QRegularExpression("^Four corners · Table [0-9]+ holds both")));
        QCOMPARE(groupsOn(desk).filter("holds").size(), 1);
        BINGO_CONTAINS(desk.text("summaryDetail"), "paid twice for one chance");

        desk.click("onlyGroups");
        QCOMPARE(desk.items("box").size(), 8);
        desk.clickCard("box", 5, true);
        QCOMPARE(desk.text("groupPosition"), "Group C (3 of 4)");
        desk.fill("find", "1");
        QCOMPARE(desk.text("exhibit"), "Card 1 is in no group");
        QCOMPARE(desk.items("box").size(), 240);

        desk.click("perHolder");
        QVERIFY(pulledOn(desk).toInt() > 0);
    }

    void tickingAndTryingPatternsChangesNoGame()
    {
        Desk desk;
        openBox(desk);
        const std::vector<Game> before = desk.document().match().games();
        QCOMPARE(desk.items("patterns"), (QStringList{"Four corners", "Top row", "Letter X", "Coverall"}));
        desk.clickRow("patterns", 0);
        QCOMPARE(desk.text("summary"), "No two of the 240 cards are equivalent");
        QCOMPARE(desk.items("games").first(), "Game 1, Not ticked");

        draw(desk, CellSet::block(0, 0, 1, 3));
        const qsizetype underDrawn = groupsOn(desk).size();
        QVERIFY(underDrawn > 0 && groupsOn(desk).filter("Custom pattern").size() == underDrawn);
        desk.clickRow("games", 2);
        QCOMPARE(groupsOn(desk).size(), underDrawn);
        desk.clickRow("patterns", 0);
        QCOMPARE(groupsOn(desk).size(), underDrawn + 4);
        QCOMPARE(desk.document().match().games(), before);

        desk.open(dataPath("stack/sample.txt"));
        QCOMPARE(desk.items("patterns"), QStringList{"Custom pattern"});
    }

    void theTicksAreSavedAndEverythingFollowsThem()
    {
        Desk desk;
        desk.click("checkStart");
        draw(desk, CellSet::block(0, 0, 1, 2));
        desk.clickRow("patterns", 0);
        // The second card has the first one's corners, and the third its first two numbers.
        desk.inDialog("addCard", [](const Driver&) {
            for (const char* cells : {"1 16 31 46 61 2 17 32 47 62 3 18 48 63 4 19 34 49 64 5 20 35 50 65",
                                      "1 30 31 46 61 2 17 32 47 62 3 18 48 63 4 19 34 49 64 5 20 35 50 65",
                                      "1 16 31 46 75 2 17 32 47 62 3 18 48 63 4 19 34 49 64 5 20 35 50 65"}) {
                Driver::type(cells);
                Driver::press(Qt::Key_Return);
            }
        });
        const auto page = [&] {
            QStringList all = desk.items("patterns") + desk.items("box") + desk.items("games") + groupsOn(desk);
            desk.inDialogs([&] { desk.click("classicEquivalence"); }, {[&all](const Driver& dialog) {
                               QTRY_VERIFY(!dialog.text("reportText").isEmpty());
                               all << dialog.text("reportText");
                           }});
            return all << pulledOn(desk);
        };
        const QStringList wanted{"Four corners",
                                 "Custom pattern",
                                 "Card 1, group A",
                                 "Card 2",
                                 "Card 3, group A",
                                 "Game 1, 1 group · Custom pattern",
                                 "Custom pattern. Cards 1 and 3 always win together, on these 2 numbers. Numbers: 1 16",
                                 "Game 1\nCard 3 is equivalent to card 1\n",
                                 "3"};
        QCOMPARE(page(), wanted);

        desk.prompts.files << desk.path("box.bingo");
        desk.trigger("save");
        desk.restart();
        desk.open(desk.path("box.bingo"));
        QCOMPARE(page(), wanted);
    }

    void aDrawnPatternIsPaintedNamedEditedAndRemoved()
    {
        Desk desk;
        openBox(desk);
        const auto drag = [](const Driver& editor, std::initializer_list<int> cells) {
            auto* grid = editor.find<CellGrid>("shapeGrid");
            const auto middleOf = [grid](int cell) { return grid->cellRect(cell).center().toPoint(); };
            QTest::mousePress(grid, Qt::LeftButton, {}, middleOf(*cells.begin()));
            for (const int cell : cells)
                QTest::mouseMove(grid, middleOf(cell));
            QTest::mouseRelease(grid, Qt::LeftButton, {}, middleOf(*std::rbegin(cells)));
        };
        const auto added = [&] { return desk.document().match().checkOf(0).added; };
        desk.inDialogs([&] { desk.click("drawPattern"); }, {[&](const Driver& editor) {
                           drag(editor, {0, 1, 2, 1, 2, 3});
                           editor.click("confirm");
                       }});
        QCOMPARE(added(), std::vector{Pattern(CellSet::block(0, 0, 1, 4))});

        desk.inDialogs([&] { desk.click("editPattern"); }, {[&](const Driver& editor) {
                           drag(editor, {2, 3, 4});
                           editor.fill("patternTitle", "Stub");
                           editor.click("confirm");
                       }});
        QCOMPARE(added(), std::vector{Pattern(CellSet::block(0, 0, 1, 2), "Stub")});
        desk.click("dropPattern");
        QCOMPARE(desk.items("patterns").size(), 4);
        desk.trigger("undo");
        QCOMPARE(desk.items("patterns").last(), "Stub");
    }

    void clickingAnyTwoCardsComparesThemAndLightsWhatDiffers()
    {
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        desk.clickCard("box", 0);
        desk.clickCard("box", 1);
        QCOMPARE(desk.text("exhibit"), "Cards 1 and 2 are not equivalent");
        QCOMPARE(desk.text("exhibitDetail"), "Custom pattern · The solid numbers count on only one of the two cards.");
        const CardPicture first = desk.picture("exhibitCards", 0);
        QCOMPARE(first.lit, first.cellsOf(NumberSet(callsOf("2 8 14 20"))));
        QCOMPARE(desk.picture("exhibitCards", 1).lit.size(), 4);

        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Space, Qt::Key_Right, Qt::Key_Space})
            Desk::press(key);
        QCOMPARE(desk.text("exhibit"), "Cards 3 and 4 always win together, on these 9 numbers");
        desk.click("endComparison");
        QCOMPARE(desk.items("exhibitCards").size(), 3);
    }

    void twoCardsStayUnderThePatternThatWasChosenForThem()
    {
        Desk desk;
        openBox(desk);
        desk.clickCard("box", 0);
        desk.clickCard("box", 1);
        desk.choose("comparedUnder", 3);
        desk.inDialog("removeCard", [](const Driver& dialog) { dialog.click("confirm"); });
        QCOMPARE(desk.text("exhibit"), "Cards 1 and 2 are not equivalent");
        QCOMPARE(desk.text("exhibitDetail"), "Coverall · The solid numbers count on only one of the two cards. · "
                                             "Card 2 has been taken out of play");
        QCOMPARE(desk.find("comparedUnder")->property("currentText").toString(), "Coverall");
    }

    void aShortProofIsGivenOfWhyTwoCardsDiffer()
    {
        Desk desk;
        desk.openText("B Ann 5\nB Bo 200");
        desk.trigger("showEquivalence");
        desk.clickCard("box", 0);
        desk.clickCard("box", 1);
        QVERIFY(desk.text("exhibitDetail")
                    .contains(QRegularExpression("^Each player's scoring rule · If only these are called:( [0-9]+){5}, "
                                                 "then Ann has [01] points? and Bo has")));
        QCOMPARE(desk.picture("exhibitCards", 1).lit.size(), 5);
    }

    void fromACardInNoGroupTheArrowLeadsToTheFirstGroup()
    {
        Desk desk;
        openBox(desk);
        desk.clickCard("box", 0);
        QCOMPARE(desk.text("exhibit"), "Card 1 is in no group");
        desk.click("nextGroup");
        BINGO_CONTAINS(desk.text("groupPosition"), "Group A");
    }

    void aCardThatIsEditedStaysOnShow()
    {
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        desk.clickCard("exhibitCards", 2);
        desk.inDialog("editCard", [](const Driver&) {
            Driver::type("75");
            Driver::press(Qt::Key_Return);
        });
        QCOMPARE(desk.text("exhibit"), "Card 4 is in no group");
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
            BINGO_CONTAINS(report, group.section("Numbers: ", 1));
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
        QVERIFY(desk.find("box")->isVisible());
        QCOMPARE(desk.find<CardGrid>("box")->currentIndex().data().toString(), "Di");
        QCOMPARE(desk.text("exhibit"), "Bo and Di always score the same");
        desk.click("nextSet");
        BINGO_CONTAINS(desk.text("exhibitDetail"), "Shape 2 of 12");
    }

    void showsAndPartsCardsThatCanWinOnTheSameNumbers()
    {
        Desk desk;
        desk.openMatch(matchForCards(dealHallDeck(100, seededRandom(1))));
        desk.trigger("showEquivalence");
        BINGO_CONTAINS(desk.text("summaryDetail"), "some can tie");
        BINGO_CONTAINS(desk.text("exhibit"), "tie if these come first");
        BINGO_CONTAINS(desk.text("groupPosition"), "Tie A (1 of ");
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
