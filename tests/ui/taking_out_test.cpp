#include "core/edit/new_matches.h"
#include "core/io/pattern_text.h"
#include "tests/support/box.h"
#include "tests/support/desk.h"
#include "tests/support/suite.h"

#include <QAbstractItemView>
#include <QAction>

namespace taking_out_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

class TakingOutTest : public QObject {
    Q_OBJECT

private slots:
    void aCardThatIsTakenOutByHandStaysInTheBox()
    {
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        desk.clickCard("box", 0);
        desk.clickCard("exhibitCards", 2);
        desk.trigger("removeCard");
        QCOMPARE(desk.text("remark"), "Card 4 has been taken out of play");
        QCOMPARE(desk.items("box").last(), "Card 4, Taken out of play");
        desk.click("putBack");
        QCOMPARE(desk.items("box").last(), "Card 4, group A");
    }

    void theListToPrintHasTheCardsThatAreReallyOut()
    {
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        // Cards 1, 3 and 4 are equivalent, and the page would have kept the first.
        for (const int card : {0, 1}) {
            desk.clickCard("box", card);
            desk.trigger("removeCard");
        }
        QCOMPARE(desk.text("pullList"), "Card 4\n1 card stays. This is the shortest list.\n"
                                        "Taken out of play: Cards 1 and 2.\n"
                                        "Card 2 is like no card that stays, so it could go back.");

        for (const QString button : {"printPulled", "equivalenceReport"}) {
            desk.prompts.files << desk.path(button + ".pdf");
            desk.inDialogs([&] { desk.click(button); }, {[](const Driver& dialog) { dialog.click("exportPdf"); }});
            const QString text = textOfPdf(desk.path(button + ".pdf")).simplified();
            BINGO_CONTAINS(text, "Take out 3 of 4 cards");
            QCOMPARE(text.contains("That leaves aside the cards"), button == "equivalenceReport");
            BINGO_CONTAINS(text, "A card that is like no card that stays could go back.");
            QCOMPARE(text.count("Could go back"), button == "printPulled" ? 1 : 0);
            BINGO_CONTAINS(text, "Card 1 Card 3 Custom pattern Card 2 No card that stays Card 4 Card 3 Custom pattern");
        }
    }

    void aCardThatIsOutShowsItsRivalAndCanGoBackAlone()
    {
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        desk.click("takeOut");
        desk.clickCard("box", 3);
        QCOMPARE(desk.text("exhibit"), "Cards 1 and 4 always win together, on these 9 numbers");
        QCOMPARE(desk.text("exhibitDetail"), "Custom pattern · Card 4 has been taken out of play");
        QCOMPARE(desk.text("putCardBack"), "Put card 4 back");

        desk.click("putCardBack");
        QCOMPARE(desk.items("box").mid(2), (QStringList{"Card 3, Taken out of play", "Card 4, group A"}));

        desk.clickCard("box", 1);
        QCOMPARE(desk.text("exhibit"), "Card 2 is in no group");
        desk.clickCard("box", 2);
        QCOMPARE(desk.text("exhibit"), "Cards 2 and 3 are not equivalent");
        desk.click("putCardBack");
        QCOMPARE(desk.items("box").at(2), "Card 3, group A");
    }

    void aCardThatIsOutCanBeCorrectedAndStaysOut()
    {
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        desk.click("takeOut");
        desk.clickCard("box", 3);
        desk.inDialog("editCard", [](const Driver&) {
            Driver::type("75");
            Driver::press(Qt::Key_Return);
        });
        QCOMPARE(desk.items("box").last(), "Card 4, Taken out of play");
        BINGO_CONTAINS(desk.text("pullList"), "Card 4 is like no card that stays");

        desk.click("putCardBack");
        QCOMPARE(desk.document().state()->lineup().handOfCard(3).card.highestNumber(), 75);
        QCOMPARE(desk.text("summary"), "No two of the 3 cards are equivalent");
    }

    void theListSaysWhenCardsCanOnlyTie()
    {
        const std::array patterns{parsePattern("any-line"), parsePattern("coverall")};
        Desk desk;
        desk.openMatch(matchForPatterns(std::make_shared<const Deck>(dealHallDeck(100, seededRandom(1))), patterns));
        desk.trigger("showEquivalence");
        desk.click("partSharedWays");
        desk.prompts.files << desk.path("list.pdf");
        desk.inDialogs([&] { desk.click("printPulled"); }, {[](const Driver& dialog) { dialog.click("exportPdf"); }});
        const QString text = textOfPdf(desk.path("list.pdf")).simplified();
        BINGO_CONTAINS(text, "Any line (they can only tie)");
        BINGO_CONTAINS(text, "Can tie with: Card");
        QVERIFY(!text.contains("Same as: Card"));
    }

    void theListTellsNamesakesApart()
    {
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        desk.clickCard("exhibitCards", 2);
        desk.inDialog("editCard", [](const Driver& dialog) {
            dialog.fill("name", "2");
            dialog.click("confirm");
        });
        QCOMPARE(pulledOn(desk), "3 and 2 (2)");
    }

    void takesThePulledCardsOutOfPlay()
    {
        Desk desk;
        openBox(desk);
        const QString pulled = pulledOn(desk);
        QCOMPARE(desk.text("takeOut"), "Take these 4 out of play");
        desk.inDialogs([&] { desk.click("takeOut"); }, {[](const Driver& dialog) { dialog.click("confirm"); }});
        QCOMPARE(desk.text("summary"), "No two of the 236 cards are equivalent");
        QCOMPARE(desk.text("pullList"), "Cards " + pulled);
        QCOMPARE(desk.document().match().stageOf(3).cards.inPlay.size(), 236U);
        QCOMPARE(desk.items("box").filter("Taken out of play").size(), 4);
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
        QCOMPARE(desk.document().match().stageOf(3).cards.inPlay.size(), 240U);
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
        desk.trigger("saveAs");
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
};

const Suite<TakingOutTest> suite;

} // namespace taking_out_test

#include "taking_out_test.moc"
