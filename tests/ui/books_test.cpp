#include "core/deal/books.h"
#include "core/edit/book_edits.h"
#include "core/night/programme.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/reading.h"
#include "tests/support/suite.h"
#include "ui/document/words.h"
#include "ui/parts/paper/book_sheets.h"

#include <QTest>

namespace books_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

/// The text of each sheet.
QStringList printed(Desk& desk, const Driver::Use& choose)
{
    desk.inDialog("printBooks", [&](const Driver& dialog) {
        choose(dialog);
        desk.prompts.files << desk.path("books.pdf");
        dialog.click("exportPdf");
    });
    QStringList sheets = textOfPdf(desk.path("books.pdf")).split('\f');
    sheets.removeLast();
    for (QString& sheet : sheets)
        sheet = sheet.simplified();
    return sheets;
}

} // namespace

class BooksTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom)); }

    void aNightStartsWithBooksAndGoesOnToPrintThem()
    {
        Desk desk;

        desk.inDialogs([&] { desk.click("nightStart"); },
                       {[](const Driver& night) {
                            night.choose("cardSource", 3);
                            night.click("confirm");
                        },
                        [](const Driver& books) {
                            Driver::type("12");
                            books.fill("bookPrice", "$4");
                            books.fill("bundlePrice1", "10");
                            books.click("confirm");
                        },
                        [](const Driver& print) { BINGO_CONTAINS(print.text("summary"), "It takes 96 sheets."); }});
        QCOMPARE(booksOf(desk.document().match()).bookCount(), 12U);
        desk.fill("booksToSell", "4");
        QCOMPARE(desk.text("salePrice"), "$14.00");
    }

    void booksTakeThePlaceOfCardsUntilUndo()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        const Match before = desk.document().match();
        desk.inDialogs([&] { desk.trigger("makeBooks"); }, {[](const Driver& books) {
                                                                BINGO_CONTAINS(books.text("booksOutcome"),
                                                                               "take the place of the night's cards");
                                                                Driver::type("5");
                                                                books.fill("bookPrice", "2");
                                                                books.click("confirm");
                                                            },
                                                            [](const Driver&) {}});
        QVERIFY(desk.find("buyer")->isVisible());
        desk.trigger("undo");
        QCOMPARE(factsOf(desk.document().match()), before);
        QVERIFY(!desk.find("buyer")->isVisible());

        desk.call("7");
        desk.trigger("makeBooks");
        BINGO_CONTAINS(desk.prompts.told, "A game has begun");
    }

    void eachPageNamesItsGameItsBookAndItsSet()
    {
        const QString title = "The Autumn Grand Bingo Evening in aid of the Village Hall Roof and Kitchen Fund";
        Desk desk;
        desk.openMatch(fundraiser(5));
        const QStringList sheets = printed(desk, [&title](const Driver& dialog) {
            dialog.fill("title", title);
            dialog.fill("bookRange", "2, 4");
        });
        QCOMPARE(sheets.size(), 6);
        const Deck& books = booksOf(desk.document().match());
        for (const QString& part :
             {QString("Four corners: A hamper"), QString("Kitchen Fund"), "Set " + toQString(books.binding()->code)})
            BINGO_CONTAINS(sheets[4], part);
        BINGO_CONTAINS(sheets[2], "20% of the takings");
        // Book 4, page 2.
        const CardIndex card = books.binding()->cardAt({3, 1});
        BINGO_CONTAINS(sheets[4], "Book 4 A");
        QVERIFY(!sheets[4].contains("Card"));
        for (const Ball ball : books.hand(card).card.numbersIn(CellSet::all()).balls())
            QVERIFY(sheets[4].split(' ').contains(QString::number(ball.number())));
    }

    void pagesComeByColourOrInLargePrint()
    {
        Desk desk;
        desk.openMatch(fundraiser(3));
        const QStringList byColour = printed(desk, [](const Driver& dialog) { dialog.choose("bookOrder", 1); });
        QCOMPARE(byColour.mid(0, 3).filter("Page 1").size(), 3);
        QCOMPARE(printed(desk, [](const Driver& dialog) { dialog.click("largePrint"); }).size(), 18);
    }

    void everyLayoutReadsBack_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<std::uint32_t>("cardsOnPage");
        QTest::addColumn<bool>("isLargePrint");
        for (const char* kind : {"75", "90", "80", "30"}) {
            for (const std::uint32_t cards : {1, 2, 3, 4, 6})
                QTest::addRow("%s by %u", kind, cards) << kind << cards << false;
            QTest::addRow("%s large", kind) << kind << 4U << true;
        }
    }

    void everyLayoutReadsBack()
    {
        QFETCH(const QString, kind);
        QFETCH(const std::uint32_t, cardsOnPage);
        QFETCH(const bool, isLargePrint);
        const Deck like = kind == "75" ? Deck(highestHallBall) : deckOfKind(kind.toStdString(), 0);
        Programme programme = Programme::suggestedFor(like.grid());
        programme.rows.front().name = "Early bird";
        programme.rows.front().award = {Money{1500}};
        programme.currency = {"£"};
        Match night = nightOf(like, programme);
        applyEdit(night, edits::useBooks(night, dealBooks(night, {2, cardsOnPage, 1})));

        const BookSheetOptions options{.event = {"Spring fair 2027"},
                                       .books = IndexSet::range(0, 2),
                                       .pages = IndexSet::range(0, booksOf(night).binding()->pages),
                                       .isLargePrint = isLargePrint};
        const std::string pdf = pdfOf(bookSheets(night, options, QPageSize(QPageSize::A4)), {}, {});
        importing::ImportedCards imported;
        QCOMPARE(errorOf([&] { imported = cardsIn(pdf); }), "");
        const Deck read = imported.takeDeck();
        QVERIFY2(read.size() == booksOf(night).size(), qPrintable(textOf(imported.problems)));
        for (CardIndex card = 0; card < read.size(); ++card) {
            QCOMPARE(read.hand(card).card, booksOf(night).hand(card).card);
            QCOMPARE(toQString(read.label(card).text()), QString::number(card + 1));
        }
    }

    void moreBooksArePrintedByThemselves()
    {
        Desk desk;
        desk.openMatch(fundraiser(5));
        desk.inDialogs([&] { desk.trigger("addBooks"); },
                       {[](const Driver& more) { more.click("confirm"); },
                        [](const Driver& print) { QCOMPARE(print.text("bookRange"), "6-15"); }});
        QCOMPARE(desk.document().state()->lineup().size(), 30U);
    }

    void runAgainLeavesTheLastNightAsItIs()
    {
        Desk desk;
        desk.openMatch(fundraiser(5));
        Desk::press(Qt::Key_Return);
        const MatchRecord last = desk.document().session().record();
        const std::filesystem::path file = desk.document().session().path();

        desk.prompts.answers << "Same books";
        desk.trigger("runAgain");
        QVERIFY(desk.document().match().accounts().sales.empty());
        QCOMPARE(facesOfBooks(desk.document().match()), facesOfBooks(last.match));
        QCOMPARE(readMatchFile(file).match, last.match);
        QCOMPARE(desk.text("bookNumbers"), "1");
    }
};

const Suite<BooksTest> suite;

} // namespace books_test

#include "books_test.moc"
