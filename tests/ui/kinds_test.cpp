#include "core/edit/new_matches.h"
#include "core/io/pattern_text.h"
#include "core/night/programme.h"
#include "core/report/results_report.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/reading.h"
#include "tests/support/suite.h"
#include "ui/toolkit/style/drawing.h"

#include <QAction>
#include <QDir>
#include <QPainter>
#include <QSpinBox>
#include <QTest>

namespace kinds_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

Deck caseTickets()
{
    importing::ImportedCards imported = cardsIn(dataBytes("tickets/blocks.txt"));
    return imported.takeDeck();
}

} // namespace

class KindsTest : public QObject {
    Q_OBJECT

private slots:
    void theMostTicketsAreWholeStripsWithinTheLimit()
    {
        Desk desk;
        desk.openMatch(matchOf(Deck(75), parsePattern("coverall")));
        desk.inDialog("generate", [](const Driver& dialog) {
            dialog.fill("cardCount", "1000000");
            dialog.choose("kind", 4);
            QCOMPARE(dialog.find<QSpinBox>("cardCount")->value(), 999'996);
            Driver::press(Qt::Key_Escape);
        });
    }

    void aNinetyBallNightIsSetUpPrintedAndPlayed()
    {
        Desk desk;
        desk.inDialogs([&] { desk.click("nightStart"); }, {[](const Driver& dialog) {
                           dialog.fill("cardCount", "10");
                           dialog.choose("kind", 1);
                           QCOMPARE(dialog.find<QSpinBox>("cardCount")->text(), "2 strips of six");
                           dialog.click("confirm");
                       }});
        QCOMPARE(desk.document().deck().size(), 12U);
        QCOMPARE(desk.items("games").mid(0, 3),
                 (QStringList{"Game 1, One line", "then 1b, Two lines", "then 1c, Full house"}));

        desk.inDialog("print", [&](const Driver& dialog) {
            QCOMPARE(dialog.text("summary"), "2 pages");
            desk.prompts.files << desk.path("strips.pdf");
            dialog.click("exportPdf");
        });
        const QStringList printed = textOfPdf(desk.path("strips.pdf")).simplified().split(' ');
        for (int number = 13; number <= 90; ++number)
            QCOMPARE(printed.count(QString::number(number)), 2);

        desk.trigger("speakCalls");
        desk.inDialog("nicknames", [](const Driver& dialog) {
            dialog.click("usesNicknames");
            dialog.click("confirm");
        });
        desk.clickCell("board", 89);
        QCOMPARE(desk.speaker.said.back(), "Top of the shop. 90");
        QCOMPARE(desk.text("nickname"), "Top of the shop");
    }

    void tambolaPrizesRunTogetherAndEachIsWonOnce()
    {
        Desk desk;
        desk.openMatch(nightOf(caseTickets(), Programme::tambola()));
        desk.call("3 10 16 33 5");
        Desk::claim("1");
        QCOMPARE(desk.text("deskText"), "Early five: A win on this call");
        Desk::press(Qt::Key_F3);
        Desk::press(Qt::Key_Return);
        BINGO_CONTAINS(desk.room(), "Bingo! Early five: Card 1");
        QTRY_COMPARE(desk.text("stakes"), "Four corners");
        desk.restart();
        desk.click("resume");
        QTRY_COMPARE(desk.text("stakes"), "Four corners");

        // The bottom line comes before the top one, and a second early five wins nothing.
        desk.call("7 11 21 12 15 18 28 34 88");
        Desk::claim("2");
        BINGO_CONTAINS(desk.text("deskText"), "Not yet");
        BINGO_CONTAINS(desk.items("claims").join('|'), "Early five: ");
        QCOMPARE(report::Results(desk.document().match()).totals.front().wins, 1U);
        Desk::acceptClaim("1");
        BINGO_CONTAINS(desk.room(), "Bingo! Bottom line: Card 1");
        desk.call("75");
        Desk::press(Qt::Key_F7);
        QVERIFY(!desk.room().contains("Bingo!"));
        desk.call("74");
        Desk::acceptClaim("1");
        desk.call("23 67");
        Desk::acceptClaim("1");
        desk.call("45 54 81");
        Desk::claim("1");
        for (const Qt::Key key : {Qt::Key_F3, Qt::Key_F3, Qt::Key_Return})
            Desk::press(key);
        BINGO_CONTAINS(desk.room(), "Middle line: Card 1 Full house: Card 1");

        QCOMPARE(desk.prompts.asked, QStringList());
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.room(), "Game 2: 0 calls");
        QVERIFY(std::ranges::all_of(desk.document().match().stageOf(0).prizes,
                                    [](const Prize& prize) { return prize.finished && prize.claims.size() == 1; }));
    }

    void prizesThatShareTheirCallsAreReopenedTogether()
    {
        Desk desk;
        desk.openMatch(nightOf(caseTickets(), Programme::tambola()));
        const auto finishedPrizes = [&desk] {
            return std::ranges::count(desk.document().match().stageOf(0).prizes, true, &Prize::finished);
        };
        desk.call("3");
        Desk::press(Qt::Key_F9);
        QCOMPARE(finishedPrizes(), 6);
        desk.trigger("reopenGame");
        QCOMPARE(finishedPrizes(), 0);
    }

    void goingOnReopensNoPrizeUnasked()
    {
        constexpr PrizeIndex cornersOfGameTwo = 7;
        Match night = nightOf(caseTickets(), Programme::tambola());
        applyEdit(night, {change::SetFinished{cornersOfGameTwo, true}});
        Desk desk;
        desk.openMatch(night);
        desk.call("3");
        Desk::press(Qt::Key_F10);
        desk.clickStep("Leave the game");
        QCOMPARE(desk.text("deskText"), "Reopen game 2 before the room?");
        QVERIFY(desk.document().match().prize(cornersOfGameTwo).finished);
    }

    void aClaimThatFailsIsJudgedForThePrizeThatItMissed()
    {
        Programme programme = Programme::tambola();
        programme.rules.claimNeedsLastCall = true;
        programme.remove(0);
        QCOMPARE(programme.furtherPattern(0, true).title(), "Early five");
        Desk desk;
        desk.openMatch(nightOf(caseTickets(), programme));
        desk.call("5 18 28 34 88 1");
        Desk::claim("ticket 1");
        QCOMPARE(desk.text("deskText"), "Bottom line: Too late: a win since call 5");
    }

    void aWordIsCompletedAsItIsTypedAndCanBeRespelt()
    {
        Desk desk;
        desk.openMatch(matchForCards(deckOfKind("words4", 3)));
        desk.call("POL");
        QCOMPARE(desk.room(), "Game 1: polar bear. 1 call");
        desk.call("polar");
        BINGO_CONTAINS(desk.text("callMessage"), "already called");
        Desk::press(Qt::Key_Return);
        desk.trigger("editItems");
        Desk::press(Qt::Key_Down);
        Desk::type("ice bear");
        Desk::press(Qt::Key_Return);
        QTRY_COMPARE(desk.document().deck().format().items()[1].text, "ice bear");
        QCOMPARE(desk.room(), "Round 1: ice bear. 1 call");
    }

    void everyPageAndDialogTakesEveryKind()
    {
        for (const char* kind : {"90", "80", "30", "words3"}) {
            Desk desk;
            Deck deck = deckOfKind(kind, 6);
            deck.append({{Label("Twin"), deck.hand(0)}});
            desk.openMatch(matchForCards(deck));
            desk.trigger("showEquivalence");
            QTRY_COMPARE(desk.text("summary"), "1 of 7 cards is equivalent to an earlier card");
            desk.trigger("showOdds");
            QTRY_VERIFY_WITH_TIMEOUT(!desk.text("oddsSentence").startsWith("Working"), 120'000);
            BINGO_CONTAINS(desk.text("oddsSentence"), "calls");

            desk.trigger("showPlay");
            desk.inDialog("addCard", [](const Driver& dialog) {
                dialog.click("random");
                dialog.click("confirm");
            });
            QCOMPARE(desk.document().deck().size(), 8U);
            desk.inDialog("editGame", [](const Driver& game) {
                game.inDialog([&] { game.click("drawPattern"); },
                              [](const Driver& editor) {
                                  editor.clickCell("shapeGrid", 8);
                                  editor.click("confirm");
                              });
                game.click("confirm");
            });
            const int across = deck.grid().cellsInRow;
            QCOMPARE(desk.document().prize().pattern()->ways(),
                     std::vector{CellSet::of(cellAt(8 / across, 8 % across))});
        }
    }

    void ticketsOpenAndCannotJoinOtherCards()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        desk.inDialog(
            "importCards",
            [](const Driver& dialog) {
                BINGO_CONTAINS(dialog.items("notes").front(),
                               "These are 90-ball tickets, and cannot join a deck of 5×5 cards.");
                dialog.choose("destination", 1);
                QTRY_COMPARE(dialog.text("understood"), "Found 12 cards, numbered 1 to 12, 90-ball tickets.");
                dialog.click("confirm");
            },
            dataPath("tickets/blocks.txt"));
        QCOMPARE(desk.document().deck(), caseTickets());
    }

    void textOfAnyScriptStaysInsideItsCell()
    {
        for (const QString& text :
             {QString("hippopotamus"), QString("the quick brown fox ").repeated(10),
              QString("東京特許許可局").repeated(4), QString("مرحبا بالعالم الجميل"), QString(60, 'W')}) {
            QImage image(400, 400, QImage::Format_Grayscale8);
            image.fill(Qt::white);
            const QRect cell(100, 100, 200, 200);
            QPainter painter(&image);
            drawWrapped(painter, cell, text, withPixelSize(painter.font(), 90, true), Qt::black);
            const QImage drawn = image.copy();
            painter.fillRect(cell.adjusted(-2, -2, 2, 2), Qt::white);
            painter.end();
            QImage blank = image;
            blank.fill(Qt::white);
            QVERIFY2(drawn != blank && image == blank, qPrintable(text));
        }
    }
};

const Suite<KindsTest> suite;

} // namespace kinds_test

#include "kinds_test.moc"
