#include "core/edit/new_matches.h"
#include "core/io/pattern_text.h"
#include "tests/support/desk.h"
#include "tests/support/suite.h"
#include "ui/pages/odds/odds_chart.h"

namespace fair_decks_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

constexpr int patience = 300'000;

void confirmWhenReady(const Driver& dialog)
{
    QTRY_VERIFY_WITH_TIMEOUT(dialog.find("confirm")->isEnabled(), patience);
    dialog.click("confirm");
}

} // namespace

class FairDecksTest : public QObject {
    Q_OBJECT

private slots:
    void makesADeckForTheGamesThatHaveNotBegun()
    {
        Desk desk;
        desk.openMatch(suggestedNight(*sampleNight().deck(0)));
        desk.call("7");
        desk.inDialogs([&] { desk.trigger("generate"); },
                       {[](const Driver& dialog) { dialog.click("confirm"); }, [](const Driver&) {}});
        QCOMPARE(desk.prompts.asked, QStringList{"Give the games that have not begun a new deck?"});
        QCOMPARE(desk.document().match().deckCount(), 1U);

        desk.prompts.answers << "Use a New Deck";
        desk.inDialog("generate", [](const Driver& dialog) {
            QCOMPARE(dialog.items("patterns").size(), 9);
            Driver::type("50");
            dialog.click("confirm");
        });
        QCOMPARE(desk.document().gameIndex(), 1U);
        desk.trigger("showEquivalence");
        QCOMPARE(desk.items("games").mid(0, 2),
                 (QStringList{"Game 1, No groups · Any line", "Game 2, No groups · Four corners"}));
        desk.clickRow("games", 7);
        QCOMPARE(desk.text("summary"), "No two of the 50 cards are equivalent");
        QCOMPARE(desk.text("summaryDetail"), "Under the 9 ticked patterns");
    }

    void offersTheWeakerPromise()
    {
        Desk desk;
        desk.openMatch(matchOf(Deck(75), Pattern(CellSet::of(0), "One cell")));
        desk.prompts.answers << "Make the Best It Can";
        desk.inDialog("generate", [](const Driver& dialog) {
            Driver::type("17");
            BINGO_CONTAINS(dialog.text("bound"), "One cell allows at most 15 cards");
            dialog.click("confirm");
        });
        desk.trigger("showEquivalence");
        QCOMPARE(desk.text("summary"), "2 of 17 cards are equivalent to an earlier card");
    }

    void repairsAWholeStackInOneStep()
    {
        Desk desk;
        desk.open(dataPath("stack/mixed.txt"));
        const Match before = desk.document().match();
        QString outcome;
        desk.inDialogs([&] { desk.trigger("repair"); },
                       {[](const Driver& dialog) {
                            dialog.click("otherDecks");
                            confirmWhenReady(dialog);
                        },
                        [&](const Driver& dialog) { outcome = dialog.text("reprintList"); }});
        const Match& after = desk.document().match();
        QCOMPARE(after.prizeCount(), before.prizeCount());
        QVERIFY(outcome.count("Game") > 3);
        for (PrizeIndex game = 0; game < after.prizeCount(); ++game) {
            const bool isClean = Equivalence(Lineup(after, game), after.prize(game).goal).groups().empty();
            QCOMPARE(isClean, !outcome.contains(QString("Game %1:  not mended").arg(game + 1)));
        }
        desk.prompts.answers << "Undo It";
        desk.trigger("undo");
        QCOMPARE(desk.document().match(), before);
    }

    void oddsComeAsASentenceFirst()
    {
        Desk desk;
        desk.openMatch(matchForCards(dealHallDeck(100, seededRandom(1))));
        desk.trigger("showOdds");
        QTRY_COMPARE_WITH_TIMEOUT(desk.text("oddsSentence"), "Expect about 16 calls. One game in 6 will be shared.",
                                  patience);
        BINGO_CONTAINS(desk.text("oddsFigures"), "41.37 calls on average (exact)");
        QCOMPARE(desk.find<OddsChart>("exactChart")->series().chances.size(), 75U);
    }

    void oddsFollowTheCallsSoFar()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        desk.call("4 28 44 56");
        desk.trigger("showOdds");
        QTRY_VERIFY_WITH_TIMEOUT(desk.text("oddsSentence").contains("more calls"), patience);
        QVERIFY(desk.items("chances").first().startsWith("Card 3,"));

        desk.open(dataPath("script/sample.txt"));
        desk.clickRow("games", 2);
        desk.trigger("showOdds");
        QCOMPARE(desk.find("scoredCalls")->property("value"), desk.document().state()->sheet().count() + 2);
        desk.fill("scoredCalls", "25");
        QTRY_COMPARE_WITH_TIMEOUT(desk.text("oddsSentence"), "After 25 calls, Ruby is likeliest to win: 100.0%.",
                                  patience);
        QCOMPARE(desk.find<CardGrid>("oddsCards")
                     ->model()
                     ->index(0, 0)
                     .data(CardPicture::role)
                     .value<CardPicture>()
                     .subtitle,
                 "Square · wins 100.0%");
    }

    void thePdfHoldsTheDecksNumbers_data()
    {
        QTest::addColumn<int>("choice");
        QTest::addColumn<int>("pages");
        QTest::newRow("1") << 0 << 7;
        QTest::newRow("2") << 1 << 4;
        QTest::newRow("4") << 2 << 2;
        QTest::newRow("6") << 3 << 2;
    }

    void thePdfHoldsTheDecksNumbers()
    {
        QFETCH(const int, choice);
        Desk desk;
        desk.openMatch(matchForCards(dealHallDeck(20, seededRandom(1))));
        desk.prompts.files << desk.path("cards.pdf");
        desk.inDialog("print", [choice](const Driver& dialog) {
            dialog.fill("title", "<b>Fair</b>");
            dialog.fill("range", "3-9");
            dialog.choose("cardsOnPage", choice);
            dialog.choose("paper", choice % 2);
            dialog.click("exportPdf");
            BINGO_CONTAINS(dialog.text("summary"), "has been saved");
        });
        QCOMPARE(desk.text("remark"), "Exported “cards.pdf”");
        QString expected;
        for (CardIndex card = 2; card < 9; ++card) {
            expected += " <b>Fair</b> B I N G O";
            for (const std::uint8_t number : desk.document().deck().hand(card).card.numbers())
                expected += number == Card::free ? "" : QString(" %1").arg(number);
            expected += QString(" FREE Card %1 Name:").arg(card + 1);
        }
        const QString text = textOfPdf(desk.path("cards.pdf"));
        QTEST(static_cast<int>(text.count('\f')), "pages");
        QCOMPARE(QString(text).remove('_').simplified(), expected.trimmed());
    }

    void aLongTitleIsPrintedWhole()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        const QString title = "St Mary's Church Hall Christmas Bingo and Supper 2026";
        desk.inDialog(
            "print",
            [&](const Driver& dialog) {
                dialog.fill("title", title);
                dialog.click("exportPdf");
            },
            desk.path("cards.pdf"));
        // It wraps, so other text may come between its words.
        const QString text = textOfPdf(desk.path("cards.pdf"));
        for (const QString& word : title.split(' '))
            QCOMPARE(text.count(word), 6);
    }

    void printsACallSheetAndTheReport()
    {
        Desk desk;
        desk.open(dataPath("stack/mixed.txt"));
        desk.prompts.files << desk.path("sheet.pdf") << desk.path("report.pdf");
        desk.inDialog("print", [](const Driver& dialog) {
            for (const int subject : {1, 5}) {
                dialog.choose("subject", subject);
                dialog.click("exportPdf");
            }
        });
        BINGO_CONTAINS(textOfPdf(desk.path("sheet.pdf")), "Calls in order");
        QCOMPARE(textOfPdf(desk.path("report.pdf")).count(QRegularExpression("Card [0-9]+ take out")),
                 QString::fromStdString(dataBytes("stack/mixed.expected")).count("is equivalent to"));
    }
};

const Suite<FairDecksTest> suite;

} // namespace fair_decks_test

#include "fair_decks_test.moc"
