#include "core/deal/books.h"
#include "core/edit/book_edits.h"
#include "core/edit/new_matches.h"
#include "core/io/calls_format.h"
#include "core/io/card_table.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/reading.h"
#include "tests/support/suite.h"
#include "ui/pages/play/room/room_look.h"
#include "ui/parts/look/ready_designs.h"
#include "ui/parts/look/word_setting.h"
#include "ui/parts/paper/book_sheets.h"
#include "ui/parts/paper/card_sheets.h"
#include "ui/parts/paper/report_pages.h"
#include "ui/toolkit/style/contrast.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/pictures.h"

#include <QPainter>
#include <QTest>

#include <set>

namespace designs_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

QPageSize a4()
{
    return QPageSize(QPageSize::A4);
}

CardFormat animalsWith(const std::vector<std::string>& words)
{
    std::vector<Item> items = wordsOf("animals.txt");
    for (const std::string& word : words)
        items.push_back({word});
    return {Grid(), items};
}

QString faintTextIn(const Design& design)
{
    const CardLook look(design);
    QList<std::pair<QColor, QColor>> texts{
        {look.title, look.page}, {look.onPage, look.page}, {look.onCell, look.cell}, {look.onPlate, look.plate}};
    for (const bool isLight : {false, true}) {
        const RoomLook room = RoomLook::of(design, isLight);
        for (const QColor& ground : {room.ground, room.unlit, room.plate})
            texts << std::pair(room.text, ground) << std::pair(room.heading, ground) << std::pair(room.dim, ground);
        texts << std::pair(room.onGold, room.gold);
    }
    for (const auto& [text, ground] : std::as_const(texts)) {
        if (contrastOf(text, ground) < 4.5)
            return text.name() + " on " + ground.name();
    }
    return {};
}

} // namespace

class DesignsTest : public QObject {
    Q_OBJECT

private slots:
    void everyDesignsNumberCardsReadBack_data()
    {
        QTest::addColumn<QString>("name");
        QVERIFY(readyDesigns().size() >= 8);
        for (const auto& [title, design] : readyDesigns())
            QTest::newRow(design.name.c_str()) << QString::fromStdString(design.name);
    }

    void everyDesignsNumberCardsReadBack()
    {
        QFETCH(const QString, name);
        const Event event{.title = "Spring fair 2027", .design = readyDesign(name)};
        for (const Deck& deck :
             {sampleNight().deckOf(0), deckOfKind("90", 12), deckOfKind("80", 7), deckOfKind("30", 7)}) {
            CardSelection sold{IndexSet::range(0, deck.size())};
            sold.holders.assign(IndexSet::range(0, 2), "Table 10");
            sold.holders.assign(IndexSet::of(2), "Mia Schmidt");
            const Lineup cards(std::make_shared<const Deck>(deck), sold);
            for (const int onPage : {1, 2, 4, 6}) {
                const ReadOutcome read(pdfOf(cardSheets({cards}, {event, onPage}, a4()), {}, {}));
                QVERIFY2(read.problems.isEmpty() && read.warnings.isEmpty() &&
                             read.table.toStdString() == writeCardTable(Lineup(matchForCards(deck), 0)),
                         qPrintable(QString("%1 by %2: ").arg(deck.format().description().c_str()).arg(onPage) +
                                    read.problems + read.warnings + read.table));
            }
        }

        const Match night = fundraiser(2);
        const importing::ImportedCards books =
            cardsIn(pdfOf(bookSheets(night, {event, IndexSet::range(0, 2), IndexSet::range(0, 3)}, a4()), {}, {}));
        QVERIFY(std::ranges::equal(books.cards, facesOfBooks(night), {},
                                   [](const LabelledHand& card) { return card.hand.card; }));
    }

    void textCanBeReadInAnyColours()
    {
        QCOMPARE(contrastOf(black, white), 21.0);
        QCOMPARE(qRound(100 * contrastOf(QColor(0x76, 0x76, 0x76), Qt::white)), 454);
        for (const auto& [title, design] : readyDesigns())
            QCOMPARE(faintTextIn(design), "");
        const RandomSource random = seededRandom(1);
        for (int tried = 0; tried < 500; ++tried) {
            const auto colour = [&random] { return random() >> 8; };
            QCOMPARE(faintTextIn({.page = colour(),
                                  .accent = colour(),
                                  .second = colour(),
                                  .cell = colour(),
                                  .text = colour(),
                                  .isSolid = tried % 2 == 0}),
                     "");
        }
    }

    void wordsHaveTwoSizesOfAtLeastNinePoints()
    {
        const CardFormat format =
            animalsWith({"Geschwindigkeitsbegrenzung", "مرحبا بالعالم الجميل", "東京特許許可局東京特許許可局"});
        for (const auto& [title, design] : readyDesigns()) {
            const std::vector<TypeBlock> blocks = setWords(format, {270, 290}, CardLook(design));
            std::set<int> sizes;
            for (const TypeBlock& block : blocks) {
                sizes.insert(block.size);
                QVERIFY(block.isWhole && block.height() <= 290);
            }
            QVERIFY(sizes.size() <= 2 && *sizes.begin() * 72 >= 9 * Printout::dotsPerInch);
            QString joined;
            for (const TypeBlock::Line& line : blocks.at(30).lines)
                joined += line.text;
            QVERIFY(joined.contains(u'\u2010'));
            QCOMPARE(joined.remove(u'\u2010'), "Geschwindigkeitsbegrenzung");
        }
    }

    void linesBreakWhereTheTextDoesAndNotWithinASum()
    {
        const auto linesOf = [](const QString& text, QSizeF room) {
            QStringList lines;
            for (const TypeBlock::Line& line : wrapped(text, withPixelSize({}, 40), room, 1).lines)
                lines << line.text;
            return lines;
        };
        QCOMPARE(linesOf("Card 29\nNina Park", {900, 200}), (QStringList{"Card 29", "Nina Park"}));
        QCOMPARE(linesOf("4 × 6", {60, 200}), QStringList{"4 × 6"});
    }

    void aTextThatDoesNotFitIsNamedBeforePrinting()
    {
        const CardFormat format = animalsWith({"Someone who has been to Australia twice"});
        Desk desk;
        desk.openMatch(
            matchForCards(Deck(31, Lineup(matchForCards(deckOfKind("words5", 2)), 0).labelledHands(), format)));
        desk.inDialog("print", [](const Driver& print) {
            QCOMPARE(print.text("summary"), "1 page");
            print.choose("cardsOnPage", 3);
            BINGO_CONTAINS(print.text("summary"), "cut short: “Someone who");
        });
    }

    void aLongNameInAReportGetsMoreLines()
    {
        const std::string name = "Donaudampfschifffahrtsgesellschaft " + std::string(120, 'W') + " end";
        const report::Table table{.columns = {"A", "B", "C", "D"}, .rowCount = 1, .row = [&name](std::size_t) {
                                      return report::Row(4, name);
                                  }};
        const auto made =
            std::make_shared<const report::Report>(report::Report{"Report", {{.heading = "Names", .table = table}}});
        const QTemporaryDir folder;
        writeBytes(folder.filePath("report.pdf"), pdfOf(reportPages(made, {}, a4()), {}, {}));
        const QString text = textOfPdf(folder.filePath("report.pdf"));
        QCOMPARE(text.count('W'), 4 * 120);
        QVERIFY(text.count('\n') > 10);
    }

    void aNightsDesignIsKeptAndReachesPaperAndTheRoom()
    {
        Desk desk;
        desk.openMatch(withJob(sampleNight(), Job::Night));
        QImage picture(300, 200, QImage::Format_RGB32);
        picture.fill(Qt::darkCyan);
        QVERIFY(picture.save(desk.path("back.png")));
        desk.inDialog("cardDesign", [&desk](const Driver& dialog) {
            dialog.fill("designLetters", "PARTY");
            dialog.fill("freeText", "Yay");
            dialog.clickRow("designs", 3);
            desk.prompts.files << desk.path("back.png");
            dialog.click("background");
            dialog.fill("title", "Winter social");
            dialog.click("confirm");
        });
        desk.inDialog("editProgramme", [](const Driver& dialog) { dialog.click("confirm"); });
        desk.restart();
        desk.click("resume");
        QTRY_VERIFY(desk.document().isOpen());
        const Design design = required(desk.document().match().event().design);
        QVERIFY(design.name == "winter" && !design.background.empty());

        desk.inDialog("print", [&](const Driver& print) {
            desk.prompts.files << desk.path("cards.pdf");
            print.click("exportPdf");
        });
        const QString printed = textOfPdf(desk.path("cards.pdf")).simplified();
        QVERIFY2(printed.contains("Winter social") && printed.contains("P A R T Y") && printed.contains("Yay"),
                 qPrintable(printed));
        desk.call("20");
        BINGO_CONTAINS(desk.room(), "A 20");
        QCOMPARE(desk.find("roomPreview")->grab().toImage().pixelColor(3, 3).rgb(),
                 RoomLook::of(design, false).ground.rgb());

        desk.call("p7");
        desk.call("B8");
        BINGO_CONTAINS(desk.room(), "P 8");
        QCOMPARE(desk.document().session().log().back().text, "Call P8");
        desk.call("P21");
        BINGO_CONTAINS(desk.text("callMessage"), "it is A21");
        QCOMPARE(desk.document().calls(), callsOf("20 7 8"));
    }

    void aHeadingsDigitsAreNotCalled()
    {
        const Cage cage{.isLettered = true, .letters = {"4", "0", "Y", "R", "S"}};
        QCOMPARE(cage.names(callsOf("7 20 33")), "7 20 Y33");
        QCOMPARE(std::get<Calls>(parseTypedCalls("47 y33", cage, CallSheet({}))), callsOf("47 33"));
    }

    void aSmallPictureIsSmooth()
    {
        QImage stripes(640, 640, QImage::Format_RGB32);
        for (int y = 0; y < stripes.height(); ++y) {
            for (int x = 0; x < stripes.width(); ++x)
                stripes.setPixelColor(x, y, x % 6 < 3 ? Qt::black : Qt::white);
        }
        QImage small(37, 37, QImage::Format_RGB32);
        QPainter painter(&small);
        pictures::draw(painter, small.rect(), pictures::of(stripes));
        for (int x = 0; x < small.width(); ++x)
            QVERIFY(std::abs(qGray(small.pixel(x, 10)) - 128) < 30);
    }
};

const Suite<DesignsTest> suite;

} // namespace designs_test

#include "designs_test.moc"
