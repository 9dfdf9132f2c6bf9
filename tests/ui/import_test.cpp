#include "core/edit/new_matches.h"
#include "core/io/card_table.h"
#include "tests/support/desk.h"
#include "tests/support/reading.h"
#include "tests/support/suite.h"
#include "ui/parts/paper/card_sheets.h"
#include "ui/parts/paper/printout.h"

#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QListWidget>
#include <QTableView>

namespace import_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

/// The middle of a cell of the source, whose lines count from 1.
QPoint placeOf(const Driver& dialog, int line, int column)
{
    auto* cells = dialog.find<QTableView>("cells");
    cells->scrollTo(cells->model()->index(line - 1, column));
    return cells->visualRect(cells->model()->index(line - 1, column)).center();
}

void correct(const Driver& dialog, int line, int column, const QString& text)
{
    QTest::mouseClick(dialog.find<QTableView>("cells")->viewport(), Qt::LeftButton, {}, placeOf(dialog, line, column));
    Driver::type(text);
    Driver::press(Qt::Key_Return);
}

std::string tableOf(const Match& match)
{
    return writeCardTable(Lineup(match, 0));
}

Match matchToPrint(const QString& kind)
{
    if (kind == "names")
        return playedScript();
    if (kind == "75")
        return matchForCards(dealHallDeck(9, seededRandom(1)));
    if (kind != "phrases" && kind != "pictures")
        return matchForCards(deckOfKind(kind.toStdString(), kind == "90" ? 12 : 9));

    const Match plain = matchForCards(deckOfKind("words5", 9));
    const Deck& deck = *plain.deck(0);
    std::vector<Item> items(deck.format().items().begin(), deck.format().items().end());
    QImage square(8, 8, QImage::Format_RGB32);
    square.fill(Qt::blue);
    QBuffer png;
    square.save(&png, "PNG");
    constexpr std::array phrases{"has seen a ", "Owns 2 books on the well-known ", "a ", ""};
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (kind == "phrases")
            items[index].text.insert(0, phrases[index % phrases.size()]);
        else if (index % 3 != 0)
            items[index].picture = Picture(png.data().toBase64().toStdString());
    }
    return matchForCards(Deck(deck.highestBall(), Lineup(plain, 0).labelledHands(), {deck.grid(), std::move(items)}));
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void showsWhatWasUnderstoodAndTakesInstructions()
    {
        Desk desk;
        desk.inDialog(
            "open",
            [](const Driver& dialog) {
                const auto firstRow = [&] {
                    return dialog.find<CardGrid>("importPreview")
                        ->model()
                        ->index(0, 0)
                        .data(Qt::AccessibleDescriptionRole)
                        .toString()
                        .section('.', 0, 0);
                };
                QCOMPARE(dialog.text("understood"), "Found 6 cards, numbered 501 to 506, with a number in the centre.");
                QCOMPARE(firstRow(), "3, 17, 41, 53, 73");
                dialog.click("showOptions");
                dialog.choose("orientation", 1);
                QCOMPARE(firstRow(), "3, 10, 13, 2, 5");
                dialog.choose("grid", 4);
                QVERIFY(!dialog.find("confirm")->isEnabled());
                dialog.choose("grid", 0);
                dialog.choose("orientation", 0);
                dialog.click("freeCentre");
                dialog.click("confirm");
            },
            dataPath("cards/packed-digits.txt"));
        desk.prompts.files << desk.path("cards.csv");
        desk.trigger("exportCards");
        QCOMPARE(bytesOf(desk.path("cards.csv")), dataBytes("cards/serial-first.expected"));
    }

    void pastesTheGoodCardsOntoTheDeck()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        QGuiApplication::clipboard()->setText(QString::fromStdString(dataBytes("cards/serial-last.txt"))
                                                  .replace("\t502", "\t2")
                                                  .replace("4\t6\t15", "4\t4\t15"));
        desk.Driver::inDialog(
            [] { Desk::press(Qt::CTRL | Qt::Key_V); },
            [](const Driver& dialog) {
                BINGO_CONTAINS(
                    dialog.items("notes").join('\n'),
                    "Line 2: Card \"2\": this very card is there already.\nLine 3: Card \"503\": found 4 twice");
                QCOMPARE(dialog.text("confirm"), "Import 4 cards, leave out 2");
                dialog.click("confirm");
            });
        QCOMPARE(desk.items("cards").size(), 10);
        BINGO_CONTAINS(desk.text("warningNoticeText"), "Left out. Line 2");
        desk.prompts.answers << "Undo It";
        desk.trigger("undo");
        QCOMPARE(desk.prompts.detail, "These cards would be out of play, and could not win.");
        QCOMPARE(desk.document().match(), sampleNight());
    }

    void importsAsANewDeck()
    {
        Desk desk;
        desk.open(dataPath("script/sample.txt"));
        desk.inDialog(
            "importCards",
            [](const Driver& dialog) {
                dialog.choose("destination", 2);
                dialog.click("confirm");
            },
            dataPath("cards/names-utf-16.txt"));
        QCOMPARE(desk.document().gameIndex(), 3U);
        QCOMPARE(desk.items("cards").first(), "Zoë, 4 away");
    }

    void aSlipIsCorrectedInTheDialog()
    {
        Desk desk;
        desk.inDialog(
            "open",
            [](const Driver& dialog) {
                correct(dialog, 4, 13, "42");
                QTRY_COMPARE(dialog.text("confirm"), "Import 6 cards");
                dialog.click("confirm");
            },
            dataPath("refused/slip-in-centre.csv"));
        QCOMPARE(desk.document().deck().hand(3).card.at(centreCell), Ball(42));
    }

    void aCorrectionFarIntoALongFileKeepsTheRest()
    {
        const std::string table = tableOf(matchForCards(dealHallDeck(1500, seededRandom(1))));
        Desk desk;
        writeBytes(desk.path("long.csv"), QString::fromStdString(table).replace("\n800,", "\n800,é").toStdString());
        const QString firstCell = QString::fromStdString(table).section('\n', 800, 800).section(',', 1, 1);
        desk.inDialog(
            "open",
            [&](const Driver& dialog) {
                correct(dialog, 801, 1, firstCell);
                QTRY_COMPARE(dialog.text("confirm"), "Import 1,500 cards");
                dialog.click("confirm");
            },
            desk.path("long.csv"));
        QCOMPARE(tableOf(desk.document().match()), table);
    }

    void twoReadingsArePutToTheUser()
    {
        Desk desk;
        writeBytes(desk.path("cards.txt"),
                   ("Card No. 500\n" +
                    QString::fromStdString(dataBytes("sheets/label-below.txt")).section('\n', 2).replace("\n\n", "\n"))
                       .toStdString());
        desk.inDialog(
            "open",
            [](const Driver& dialog) {
                QVERIFY(!dialog.find("confirm")->isEnabled());
                QCOMPARE(dialog.text("secondAnswer"), "Each label stands below its card");
                dialog.click("secondAnswer");
                dialog.click("confirm");
            },
            desk.path("cards.txt"));
        QCOMPARE(tableOf(desk.document().match()), dataBytes("sheets/label-below.expected"));
    }

    void aSecondFileWhoseNumbersAreTakenIsOfferedASeries()
    {
        Desk desk;
        desk.prompts.files << dataPath("sheets/sponsors.csv");
        desk.inDialog(
            "open",
            [](const Driver& dialog) {
                QCOMPARE(dialog.items("notes").front(),
                         "sponsors.csv · Line 4: Card \"501\": a card with other numbers has this label already.");
                QCOMPARE(dialog.text("series"), "B");
                Driver::press(Qt::Key_Return);
                QVERIFY(dialog.root()->isVisible());
                dialog.click("hasSeries");
                dialog.fill("series", "Blue");
                QCOMPARE(dialog.text("confirm"), "Import 12 cards");
                dialog.click("confirm");
            },
            dataPath("sheets/boxed.txt"));
        QCOMPARE(desk.prompts.asked, QStringList{"Leave out the cards whose numbers are taken?"});
        QCOMPARE(desk.document().deck().label(0).text().c_str(), "501");
        QCOMPARE(desk.document().deck().label(11).text().c_str(), "Blue-506");
    }

    void aSecondBatchIsCheckedAgainstTheDeck()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        desk.inDialog(
            "importCards",
            [](const Driver& dialog) {
                QCOMPARE(dialog.text("understood"), "The deck has all these cards already");
                QCOMPARE(dialog.items("notes").size(), 6);
                QCOMPARE(dialog.items("notes").front(), "Card \"501\" has the same face as the deck's card \"1\".");
            },
            dataPath("sheets/boxed.txt"));
    }

    void aNightFromAFileRemindsOfWhatWasDoubtful()
    {
        std::vector<LabelledHand> cards = Lineup(sampleNight(), 0).labelledHands();
        cards[2].label = Label("33");
        Desk desk;
        writeBytes(desk.path("cards.csv"), writeCardTable(Lineup(suggestedNight(Deck(highestHallBall, cards)), 0)));
        desk.prompts.files << desk.path("cards.csv");
        desk.inDialogs([&] { desk.click("nightStart"); }, {[](const Driver& night) {
                                                               night.choose("cardSource", 1);
                                                               night.click("confirm");
                                                           },
                                                           [](const Driver& import) { import.click("confirm"); }});
        BINGO_CONTAINS(desk.text("warningNoticeText"), "Card \"33\" stands between 2 and 4");
    }

    void aSlipPastTheLastBallStaysOutOfADeckInUse()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        writeBytes(desk.path("more.txt"),
                   "Card 70\n1 16 31 46 61\n2 17 32 47 62\n3 18 FREE 48 63\n4 19 34 49 64\n5 20 35 50 82\n");
        desk.inDialog(
            "importCards",
            [](const Driver& dialog) {
                BINGO_CONTAINS(dialog.items("notes").join(' '), "it has 82, and this deck's balls stop at 75");
                QVERIFY(!dialog.find("confirm")->isEnabled());
            },
            desk.path("more.txt"));
    }

    void cardsTakeThePlaceOfThoseOfANightThatHasNotBegun()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.inDialog(
            "importCards",
            [](const Driver& dialog) {
                auto* destination = dialog.find<QComboBox>("destination");
                dialog.choose("destination", destination->findText("Use them in place of this night's cards"));
                dialog.click("confirm");
            },
            dataPath("sheets/boxed.txt"));
        for (PrizeIndex game = 0; game < 4; ++game)
            QCOMPARE(desk.document().match().deckOf(game).label(0).text(), "501");
    }

    void aFileThatWasImportedUnderASeriesDoesNotGoInAgainInPart()
    {
        std::vector<LabelledHand> cards = Lineup(sampleNight(), 0).labelledHands();
        cards.front().label = Label("502");
        Desk desk;
        desk.openMatch(matchForCards(Deck(highestHallBall, cards)));
        desk.inDialog(
            "importCards",
            [](const Driver& dialog) {
                BINGO_CONTAINS(dialog.items("notes").front(), "this very card is there already, as \"2\"");
                QVERIFY(!dialog.find("confirm")->isEnabled());
            },
            dataPath("sheets/boxed.txt"));
    }

    void theSheetsOfAWorkbookAreChosenByTicking()
    {
        Desk desk;
        desk.inDialog(
            "open",
            [](const Driver& dialog) {
                QCOMPARE(dialog.items("sources").size(), 3);
                QCOMPARE(dialog.text("confirm"), "Import 6 cards");
                dialog.clickRow("sources", 1);
                Driver::press(Qt::Key_Space);
                QCOMPARE(dialog.text("understood"), "Found 3 cards, numbered 504 to 506, with a free centre.");
            },
            dataPath("workbooks/three-sheets.xlsx"));
    }

    void everyPrintedLayoutReadsBack_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("cardsOnPage");
        QTest::addColumn<QString>("title");
        for (const QString kind :
             {"75", "names", "80", "30", "90", "words3", "words4", "words5", "phrases", "pictures"}) {
            for (const int count : kind == "90" ? QList{6} : QList{1, 2, 4, 6}) {
                for (const QString title : {"", "Spring fair 2026"})
                    QTest::addRow("%s by %d %s", qPrintable(kind), count, qPrintable(title)) << kind << count << title;
            }
        }
    }

    void everyPrintedLayoutReadsBack()
    {
        QFETCH(const QString, kind);
        QFETCH(const int, cardsOnPage);
        QFETCH(const QString, title);
        const Match match = matchToPrint(kind);
        const auto cards = std::make_shared<const Lineup>(match, match.prizeCount() - 1);
        const Printout printout = cardSheets({*cards}, {{title.toStdString()}, cardsOnPage},
                                             QPageSize(cardsOnPage == 2 ? QPageSize::Letter : QPageSize::A4));
        // What has no room in 9 points is cut short, with a warning.
        QCOMPARE(!printout.warning.isEmpty(),
                 (kind == "phrases" && cardsOnPage >= 4) || (kind == "pictures" && cardsOnPage == 6));
        if (!printout.warning.isEmpty())
            return;
        const std::string pdf = pdfOf(printout, title, {});
        // Nothing on a card of 1 to 25 shows which way it runs, and the reader says so.
        const std::size_t doubts = kind == "names" ? 1 : 0;
        importing::ImportedCards imported;
        QCOMPARE(errorOf([&] { imported = cardsIn(pdf); }), "");
        QVERIFY2(imported.leftOut == 0 && imported.warnings.size() == doubts,
                 qPrintable(textOf(imported.problems) + textOf(imported.warnings)));
        QCOMPARE(QString::fromStdString(tableOf(matchForCards(imported.takeDeck()))).split(','),
                 QString::fromStdString(writeCardTable(*cards)).split(','));
    }

    void namesAFileThatIsNotCards()
    {
        Desk desk;
        writeBytes(desk.path("cards.csv"), "\x89PNG\r\n");
        desk.prompts.files << desk.path("cards.csv");
        desk.trigger("importCards");
        BINGO_CONTAINS(desk.prompts.told, "This is a picture");
    }
};

const Suite<ImportTest> suite;

} // namespace import_test

#include "import_test.moc"
