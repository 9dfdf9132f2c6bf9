#include "core/edit/new_matches.h"
#include "core/io/calls_format.h"
#include "core/night/prizes.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/parts/money/amount_field.h"

#include <QSignalSpy>
#include <QTabBar>
#include <QTableView>
#include <QTest>

namespace door_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

QString pageOf(const Desk& desk)
{
    const auto* tabs = desk.find<QTabBar>("pages");
    return tabs->tabText(tabs->currentIndex());
}

bool offersDoor(const Desk& desk)
{
    return desk.find<QTabBar>("pages")->isTabVisible(0);
}

/// Without its time.
QString saleIn(const Desk& desk, int row)
{
    const QAbstractItemModel* sales = desk.find<QTableView>("sales")->model();
    QStringList cells;
    for (int column = 1; column < sales->columnCount(); ++column)
        cells << sales->index(row, column).data().toString();
    return cells.join('|');
}

void sell(const QString& name, const QString& count = {})
{
    Desk::type(name);
    if (!count.isEmpty()) {
        Desk::press(Qt::Key_Tab);
        Desk::type(count);
    }
    Desk::press(Qt::Key_Return);
}

void win(const Desk& desk, std::initializer_list<std::uint32_t> books)
{
    desk.trigger("showPlay");
    desk.call(
        QString::fromStdString(writeCalls(ballsToWin(desk.document().match(), desk.document().liveIndex(), books))));
    for (const std::uint32_t book : books) {
        Desk::claim(QString::number(book));
        Desk::press(Qt::Key_F3);
    }
    Desk::press(Qt::Key_Return);
}

} // namespace

class DoorTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom)); }

    void aNightWithNoPricesShowsNoDoor()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        QVERIFY(!offersDoor(desk));

        Match free = fundraiser(5);
        free.setAccounts({});
        desk.restart();
        desk.openMatch(free);
        QVERIFY(!offersDoor(desk));
        Desk::press(Qt::Key_F4);
        QCOMPARE(desk.text("sell"), "Hand out");
        QVERIFY(!desk.find("paidBy")->isVisible() && !desk.find("raised")->isVisible());
        desk.trigger("showPlay");
        QVERIFY(!offersDoor(desk));
    }

    void oneLineSellsTheNextBooks()
    {
        Desk desk;
        desk.openMatch(fundraiser());
        QCOMPARE(pageOf(desk), "Door");
        sell("<b>Table 1");
        Desk::type("Table 2");
        Desk::press(Qt::Key_Tab);
        Desk::type("4");
        QCOMPARE(desk.text("bookNumbers") + ' ' + desk.text("salePrice"), "2-5 £15.00");
        Desk::press(Qt::Key_Tab);
        Desk::press(Qt::Key_Tab);
        Desk::press(Qt::Key_Tab);
        Desk::type("c");
        Desk::pressTwice(Qt::Key_Return);
        QCOMPARE(desk.text("saleHint"), "Take £15.00, and hand over books 2-5 to Table 2.");
        Desk::hold(Qt::Key_Return);

        QCOMPARE(saleIn(desk, 0), "|6|£5.00|Cash|all games");
        QCOMPARE(saleIn(desk, 1), "Table 2|2-5|£15.00|Card|all games");
        QCOMPARE(saleIn(desk, 2), "<b>Table 1|1|£5.00|Cash|all games");
        QCOMPARE(desk.text("takings") + desk.text("cashPrizes") + desk.text("cashInTin"), "£25.00−£40.00£30.00");

        const QString file = QString::fromStdString(desk.document().session().path().string());
        desk.restart();
        desk.open(file);
        QCOMPARE(desk.text("bookNumbers"), "7");
    }

    void aBookIsNotSoldTwice()
    {
        Desk desk;
        desk.openMatch(fundraiser(4));
        sell("Table 1", "3");
        sell("Table 2", "2");
        QCOMPARE(desk.text("saleHint"), "That is more than are left: 1 book.");
        desk.fill("bookNumbers", "3-4");
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.text("saleHint"), "Book 3 has been sold already, to Table 1.");
        QCOMPARE(desk.text("buyer"), "Table 2");
        QCOMPARE(desk.document().match().accounts().sales.size(), 1U);
    }

    void aSaleDuringAGameLeavesTheCallerAlone()
    {
        Desk desk;
        desk.openMatch(fundraiser());
        sell("Early");
        desk.trigger("showPlay");
        desk.call("7");
        const QString room = desk.room();

        Desk::press(Qt::Key_F4);
        sell("Late");
        QCOMPARE(saleIn(desk, 0), "Late|2|£5.00|Cash|from game 2");
        QCOMPARE(desk.room(), room);
        sell("B12");
        BINGO_CONTAINS(desk.text("saleHint"), "looks like a ball");
        Desk::press(Qt::Key_Escape);
        desk.click("joinsNow");
        desk.click("sell");
        QCOMPARE(saleIn(desk, 0), "|3|£5.00|Cash|all games");

        desk.trigger("showPlay");
        desk.trigger("undo");
        BINGO_CONTAINS(desk.prompts.detail, "made at the door");
        QCOMPARE(desk.document().match().accounts().sales.size(), 3U);
    }

    void timedCallingGoesOnThroughASale()
    {
        Desk desk;
        desk.openMatch(fundraiser());
        sell("Early");
        desk.trigger("showPlay");
        desk.fill("seconds", "1");
        Desk::press(Qt::Key_Return);
        Desk::press(Qt::Key_F6);
        Desk::press(Qt::Key_F4);
        Desk::type("La");
        const std::size_t calls = desk.document().calls().size();
        QTRY_VERIFY(desk.document().calls().size() > calls);
        sell("te");
        QCOMPARE(saleIn(desk, 0), "Late|2|£5.00|Cash|from game 2");
        QVERIFY(desk.text("timedCallingButton").startsWith("Pause"));
    }

    void theDoorDoesNotTakeTheKeyboardUnderTheFlashboard()
    {
        Desk desk;
        desk.openMatch(fundraiser());
        Desk::press(Qt::Key_F11);
        desk.call("7");
        Desk::press(Qt::Key_F4);
        QCOMPARE(desk.prompts.asked.size(), 1);
        desk.call("8");
        QCOMPARE(desk.document().calls(), callsOf("7 8"));
    }

    void undoTakesBackTypingFirstAndASaleOnlyIfThatIsMeant()
    {
        Desk desk;
        desk.openMatch(fundraiser());
        sell("Table 1");
        sell("3");
        BINGO_CONTAINS(desk.text("saleHint"), "is in the field for the name");
        Desk::press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(desk.text("buyer"), "");
        QCOMPARE(desk.prompts.asked, QStringList());
        desk.trigger("undo");
        BINGO_CONTAINS(desk.prompts.detail, "would count as unsold");
        QCOMPARE(desk.document().match().accounts().sales.size(), 1U);
    }

    void aNightOnItsOwnCardsSellsThemAndCountsTheCash()
    {
        Desk desk;
        desk.openMatch(suggestedNight(*sampleNight().deck(0)));
        desk.inDialog("sellCards", [](const Driver& dialog) {
            dialog.fill("bookPrice", "2");
            dialog.click("confirm");
        });
        sell("Table 1", "2");
        desk.fill("salePrice", "1.50");
        Desk::press(Qt::Key_Return);
        QCOMPARE(desk.text("saleHint"), "Take £1.50, and hand over card 3.");
        QCOMPARE(desk.text("salePrice") + desk.text("takings"), "£2.00£5.50");
        QCOMPARE(desk.text("status").section("  ·", 0, 0), "3 of 6 cards sold");

        desk.inDialog("treasurer", [](const Driver& dialog) {
            dialog.fill("cashCounted", "5");
            Driver::press(Qt::Key_Return);
            BINGO_CONTAINS(dialog.items("tin").join('|'), "−£0.50");
        });
        QCOMPARE(desk.document().match().accounts().counted, 500);
        QCOMPARE(desk.prompts.asked, QStringList());
    }

    void aLateBuyerWhoWinsCanBeLetIntoTheGame()
    {
        Desk desk;
        desk.openMatch(fundraiser());
        sell("Early");
        desk.trigger("showPlay");
        desk.call(QString::fromStdString(writeCalls(ballsToWin(desk.document().match(), 0, {2}))));
        Desk::press(Qt::Key_F4);
        sell("Late");
        BINGO_CONTAINS(desk.text("saleHint"), "Play starts with the next game.");
        Desk::claim("2");
        QCOMPARE(desk.text("deskText"), "Not in play");
        BINGO_CONTAINS(desk.text("deskDetail"), "Its buyer came after this game began. The Door page can let them in.");

        Desk::press(Qt::Key_F4);
        desk.clickRow("sales", 1);
        QVERIFY(!desk.find("joinGame")->isEnabled());
        desk.clickRow("sales", 0);
        desk.click("joinGame");
        QCOMPARE(saleIn(desk, 0), "Late|2|£5.00|Cash|all games");
        Desk::acceptClaim("2");
        QCOMPARE(payoutsOf(desk.document().match(), 0).at(0).amount, 1000);
    }

    void aSaleIsCorrectedOrRefundedAndAPlayerLeaves()
    {
        Desk desk;
        desk.openMatch(fundraiser());
        for (const char* name : {"Leaves", "Refunded", "Misheard"})
            sell(name);
        win(desk, {1});
        Desk::press(Qt::Key_F10);
        Desk::press(Qt::Key_F4);
        const Game played = desk.document().match().gameOf(0);

        desk.clickRow("sales", 0);
        desk.Driver::inDialog([&] { desk.click("correctSale"); },
                              [](const Driver& dialog) {
                                  dialog.fill("correctedBuyer", "Heard");
                                  dialog.fill("correctedBooks", "3-5");
                                  BINGO_CONTAINS(dialog.text("correctionOutcome"), "£5.00 more");
                                  dialog.click("confirm");
                              });
        desk.clickRow("sales", 1);
        desk.Driver::inDialog([&] { desk.click("refundSale"); },
                              [](const Driver&) {
                                  Driver::type("2.5");
                                  Driver::press(Qt::Key_Return);
                              });
        QVERIFY(!desk.find("correctSale")->isEnabled());
        desk.clickRow("sales", 2);
        desk.click("hasLeft");

        QCOMPARE(saleIn(desk, 0), "Heard|3-5|£10.00|Cash|all games");
        QCOMPARE(saleIn(desk, 1), "Refunded|2|£5.00|Cash|refunded £2.50");
        QCOMPARE(saleIn(desk, 2), "Leaves|1|£5.00|Cash|left after game 1");
        QCOMPARE(desk.document().match().gameOf(0), played);
        QCOMPARE(desk.prompts.asked, QStringList());
    }

    void oneBookOfSeveralIsRefundedInCash()
    {
        Desk desk;
        desk.openMatch(fundraiser());
        desk.choose("paidBy", 1);
        desk.fill("booksToSell", "4");
        desk.click("sell");
        desk.clickRow("sales", 0);
        desk.Driver::inDialog([&] { desk.click("refundSale"); },
                              [](const Driver& dialog) {
                                  Driver::type("2");
                                  QCOMPARE(dialog.text("refund"), "£5.00");
                                  dialog.choose("refundBy", 0);
                                  dialog.click("confirm");
                              });
        QCOMPARE(saleIn(desk, 0), "|2|£5.00|Card|refunded £5.00");
        QCOMPARE(saleIn(desk, 1), "|1, 3-4|£10.00|Card|all games");
        QCOMPARE(desk.text("takings") + desk.text("cashInTin") + desk.text("bookNumbers"), "£10.00£15.005");
    }

    void advanceSalesArePastedOrOpened()
    {
        Desk desk;
        desk.openMatch(fundraiser(10));
        writeBytes(desk.path("list.csv"), "\xEF\xBB\xBFName;Books;Paid by\r\nKitchen;3;card\r\nStage;1;\r\n");
        desk.inDialog("advanceSales", [&](const Driver& dialog) {
            Driver::type("Kitchen, 11");
            BINGO_CONTAINS(dialog.text("summary"), "Line 1: This is for 11 books");
            QVERIFY(!dialog.find("confirm")->isEnabled());
            desk.prompts.files << desk.path("list.csv");
            dialog.inDialog([&] { dialog.click("openList"); }, [](const Driver& list) { list.click("confirm"); });
            QCOMPARE(dialog.text("summary"), "In all: 4 books for £15.00.");
            dialog.click("confirm");
        });
        QCOMPARE(saleIn(desk, 1), "Kitchen|1-3|£10.00|Card|all games");
    }

    void aSumThatHasGoneFromSightSaysNoMore()
    {
        ui::AmountField field("sum", {});
        field.show();
        QTest::keyClicks(&field, "5");
        field.hide();
        const QSignalSpy changes(&field, &QLineEdit::textChanged);
        QFocusEvent leaving(QEvent::FocusOut);
        QCoreApplication::sendEvent(&field, &leaving);
        QCOMPARE(changes.size(), 0);

        field.show();
        QTest::keyClick(&field, Qt::Key_Return);
        QCOMPARE(changes.size(), 1);
    }

    void theRoomSeesEachWinnersPartAndAThingIsDrawnFor()
    {
        Desk desk;
        desk.openMatch(fundraiser());
        sell("Table 1", "6");
        win(desk, {1, 2, 3});
        BINGO_CONTAINS(desk.room(), "£3.34");
        Desk::press(Qt::Key_F10);
        win(desk, {4, 5});
        desk.clickStep("Draw lots  Enter");
        const std::vector<Payout> payouts = payoutsOf(desk.document().match(), 1);
        QCOMPARE(payouts.size(), 1U);
        BINGO_CONTAINS(QString::fromStdString(desk.document().session().log().back().text),
                       "Draw “A hamper” among 2 winners: Book");

        desk.trigger("showResults");
        const QAbstractItemModel* results = desk.find<QTableView>("gameResults")->model();
        QStringList notes;
        for (int row = 2; row < 5; ++row)
            notes << results->index(row, results->columnCount() - 2).data().toString() + ':' +
                         results->index(row, results->columnCount() - 1).data().toString();
        notes.sort();
        QCOMPARE(notes.join('|'), ":Lost the draw|A hamper:Won the draw|£3.34:Share of £10.00");
    }

    void theNightEndsAtTheCountOfTheCash()
    {
        Desk desk;
        desk.openMatch(fundraiser());
        desk.trigger("showPlay");
        desk.trigger("goodbyeScreen");
        desk.Driver::inDialog([&] { desk.clickStep("Count the money"); },
                              [](const Driver&) {
                                  Driver::type("20");
                                  Driver::press(Qt::Key_Return);
                              });
        QCOMPARE(desk.document().match().accounts().counted, 2000);
    }

    void theWindowThePdfAndTheCsvAgree()
    {
        Desk desk;
        desk.openMatch(fundraiser());
        sell("=Table 1", "30");
        win(desk, {1, 2, 3});
        desk.inDialog("treasurer", [&](const Driver& dialog) {
            Driver::type("Hall");
            Driver::press(Qt::Key_Return);
            Driver::type("12.5");
            // What is typed counts, though Add was not pressed.
            desk.prompts.files << desk.path("money.csv");
            dialog.click("treasuryCsv");
            desk.prompts.files << desk.path("money.pdf");
            dialog.inDialog([&] { dialog.click("printTreasury"); },
                            [](const Driver& print) { print.click("exportPdf"); });
        });
        Desk::press(Qt::Key_F4);
        QCOMPARE(desk.text("raised") + desk.text("cashInTin"), "£32.48£97.48");
        const QString pdf = textOfPdf(desk.path("money.pdf")).simplified();
        for (const char* figure : {"£32.48", "£97.48", "£3.34", "Received by", "Cash counted"})
            BINGO_CONTAINS(pdf, figure);
        const QString csv = QString::fromStdString(bytesOf(desk.path("money.csv")));
        for (const char* record : {"sale,'=Table 1,Books 1-30,,cash,100.00", "cost,Hall,,,cash,-12.50", "cash,-3.34"})
            BINGO_CONTAINS(csv, record);
    }

    void amountsFollowTheUsersLocale()
    {
        QLocale::setDefault(QLocale(QLocale::German, QLocale::Germany));
        Desk desk;
        desk.openMatch(fundraiser());
        desk.inDialogs([&] { desk.trigger("prices"); }, {[](const Driver& dialog) {
                                                             dialog.fill("bookPrice", "five");
                                                             dialog.click("confirm");
                                                         },
                                                         [&](const Driver& dialog) {
                                                             BINGO_CONTAINS(desk.prompts.told,
                                                                            "“five” is not an amount");
                                                             dialog.fill("bookPrice", "1.200,5");
                                                             dialog.click("confirm");
                                                         }});
        QCOMPARE(desk.text("salePrice").simplified(), "1.200,50 £");
    }
};

const Suite<DoorTest> suite;

} // namespace door_test

#include "door_test.moc"
