#include "core/deal/random_cards.h"
#include "core/edit/new_matches.h"
#include "tests/support/desk.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

class EquivalencePageTest : public QObject {
    Q_OBJECT

private slots:
    void showsTheGroupsOfAStack()
    {
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        QCOMPARE(desk.text("summary"), "2 of 4 cards are equivalent to an earlier card");
        QCOMPARE(desk.text("groupSentence").simplified(),
                 "Cards 1, 3 and 4 always win together, on 1 2 7 8 13 14 19 20 25");
        QCOMPARE(desk.items("games"),
                 (QStringList{"Game 1, 1 group · Custom pattern", "Game 2, 1 group · Custom pattern"}));
        QCOMPARE(desk.colorAt("groupCards", 1, 0, {0, 0.35}), Colors::light().pattern);
        QCOMPARE(desk.colorAt("groupCards", 1, 1, {0, 0.35}), Colors::light().cell);

        desk.click("copyReport");
        QCOMPARE(QGuiApplication::clipboard()->text().toStdString(), dataBytes("stack/sample.expected"));
        desk.prompts.files << desk.path("report.txt");
        desk.click("exportReport");
        QCOMPARE(bytesOf(desk.path("report.txt")), dataBytes("stack/sample.expected"));
    }

    void comparesAnyTwoCards()
    {
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        QCOMPARE(desk.text("comparison"), "These are not equivalent");
        QCOMPARE(
            (QStringList{desk.text("onBoth"), desk.text("onlyFirst"), desk.text("onlySecond")}.join('|').simplified()),
            "1 7 13 19 25|2 8 14 20|6 12 18 24");
        desk.fill("compareSecond", "004");
        QCOMPARE(desk.text("comparison"), "These are equivalent");
        desk.fill("compareFirst", "9");
        QCOMPARE(desk.text("comparison"), "Type the labels of two cards in play");
    }

    void aTrialChangesTheGameOnlyWhenAdopted()
    {
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        const Game before = desk.document().game();
        desk.clickCell("shapeGrid", 4);
        QCOMPARE(desk.text("summary"), "No two of the 4 cards are equivalent");
        QCOMPARE(desk.document().game(), before);
        desk.click("revertTrial");
        QCOMPARE(desk.items("groups").size(), 1);

        desk.clickCell("shapeGrid", 4);
        desk.click("adoptTrial");
        QVERIFY(desk.document().game().pattern()->ways().front().contains(4));
        desk.trigger("undo");
        QCOMPARE(desk.items("groups").size(), 1);
    }

    void aCardsMarkLeadsToItsGroup()
    {
        Desk desk;
        desk.openText("B Ann 5\nB Bo 6\nB Cy 5\nB Di 6\nG 1");
        desk.clickCard("cards", 3, true);
        QVERIFY(desk.find("groupCards")->isVisible());
        QCOMPARE(desk.text("groupSentence"), "Bo and Di score the same, whatever is called");
    }

    void worksWithNoFile()
    {
        Desk desk;
        desk.inDialog("newMatch", [](const Driver& dialog) {
            dialog.click("check");
            dialog.click("confirm");
        });
        QCOMPARE(desk.text("summary"), "No cards to check yet");
        desk.clickCell("shapeGrid", centreCell);
        for (const char* cells : {"1 2 3 4 5 6 7 8 9 10 11 12 f 14 15 16 17 18 19 20 21 22 23 24 25",
                                  "25 32 33 34 21 36 37 38 39 40 41 42 f 44 45 46 47 48 49 50 5 52 53 54 1"}) {
            desk.inDialog("addCard", [cells](const Driver&) {
                Driver::type(cells);
                Driver::press(Qt::Key_Return);
            });
        }
        QCOMPARE(desk.text("groupSentence").simplified(), "Cards 1 and 2 always win together, on 1 5 21 25");
        QVERIFY(desk.find("adoptTrial")->isVisible());
    }

    void showsSharedWaysAndChecksTheProgramme()
    {
        Desk desk;
        desk.openMatch(suggestedNight(dealHallDeck(100, seededRandom(1))));
        desk.trigger("showEquivalence");
        BINGO_CONTAINS(desk.text("summaryDetail"), "cards share a way with an earlier one");
        BINGO_CONTAINS(desk.text("groupSentence"), "tie if these come first");
        desk.Driver::inDialog([&] { desk.click("checkProgramme"); },
                              [](const Driver& dialog) {
                                  const QStringList cells = dialog.items("programmeTable");
                                  QCOMPARE(cells.size(), 50);
                                  QCOMPARE(cells.mid(45), (QStringList{"Game 10", "Coverall", "100", "0", "0"}));
                              });
    }

    void largeDecksAreCheckedInTheBackgroundAndLateResultsDropped()
    {
        Desk desk;
        desk.openMatch(suggestedNight(dealHallDeck(12'000, seededRandom(1))));
        desk.trigger("showEquivalence");
        desk.clickRow("games", 7);
        QCOMPARE(desk.text("summary"), "Checking 12,000 cards…");
        desk.clickRow("games", 9);
        QTRY_VERIFY_WITH_TIMEOUT(!desk.items("games").join("").contains("Checking"), 120'000);
        QCOMPARE(desk.text("summaryDetail"), "Coverall");
    }
};

QTEST_MAIN(EquivalencePageTest)
#include "equivalence_page_test.moc"
