#include "core/edit/card_edits.h"
#include "core/edit/new_matches.h"
#include "core/import/batches.h"
#include "core/import/layout/option_text.h"
#include "core/io/card_table.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_pdf.h"
#include "tests/support/reading.h"
#include "tests/support/suite.h"

namespace pointing_test {

using namespace bingo;
using namespace bingo::importing;
using namespace bingo::test;

class PointingTest : public QObject {
    Q_OBJECT

private slots:
    void cardsAreFoundAmongWhatElseASheetHas()
    {
        // A list of words runs down beside cards that have titles of their own.
        const std::string sheet =
            "pool,,Ann,table 1,red,,Ben,table 2,red\n"
            "ant,,ant,bee,cat,,bee,cat,dog\nbee,,dog,eel,fox,,eel,fox,gnu\ncat,,gnu,hen,jay,,hen,jay,ant\n"
            "dog,,Cy,table 3,blue\n"
            "eel,,cat,dog,eel\nfox,,fox,gnu,hen\ngnu,,jay,ant,bee\nhen\njay\n";
        const ReadOutcome outcome(sheet, {.pointing = parsePointing("C2:E4", "C1")});
        QCOMPARE(outcome.problems + outcome.warnings + outcome.table.section('\n', 1),
                 "Ann,ant,bee,cat,dog,eel,fox,gnu,hen,jay\nBen,bee,cat,dog,eel,fox,gnu,hen,jay,ant\nCy,cat,dog,eel,fox,"
                 "gnu,hen,jay,ant,bee\n");
        QCOMPARE(ReadOutcome(sheet, {.pointing = parsePointing("C6:E8", "C5")}).table, outcome.table);
    }

    void aBoxMayCatchTheHeadingAndTheLabel()
    {
        const std::string sheet = dataBytes("sheets/side-by-side.csv");
        const CellRange second = cardsIn(sheet).ranges.at(1);
        const CellRange wider{second.firstLine - 2, second.lastLine, second.firstColumn, second.lastColumn};
        QCOMPARE(ReadOutcome(sheet, {.pointing = PointedCells{wider}}).table, ReadOutcome(sheet).table);
    }

    void aBoxThatHoldsNoCardSaysWhatItHolds()
    {
        const std::string sheet = dataBytes("cards/titled-blocks.csv");
        const CellRange card = cardsIn(sheet).ranges.front();
        BINGO_CONTAINS(
            ReadOutcome(sheet, {.pointing = PointedCells{{card.firstLine, card.lastLine - 1, 0, 4}}}).problems,
            "the box holds 4 rows of 5 cells");
        BINGO_CONTAINS(ReadOutcome(sheet, {.pointing = parsePointing("K90:O94", "")}).problems,
                       "does not hold one whole card");
        BINGO_CONTAINS(
            ReadOutcome(sheet, {.pointing = PointedCells{card, {{card.firstLine, card.firstLine}}}}).problems,
            "cannot be the card's label");
        BINGO_CONTAINS(ReadOutcome(sheet, {.pointing = parsePointing("/cards/0", "")}).problems,
                       "not in this kind of file");
        BINGO_CONTAINS(
            ReadOutcome(dataBytes("sheets/printed.pdf"), {.pointing = parsePointing("9:1,1,90,90", "")}).problems,
            "the PDF has no page 9");
    }

    void aBoxOnAPageMayCatchAHeadingButMustHoldTheWholeCard()
    {
        const std::array words{"ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen", "jay",
                               "koi", "owl", "pig", "ram", "sow", "yak", "elk", "emu"};
        PlainPdf pdf;
        for (std::size_t card = 0; card < 3; ++card) {
            pdf.addText("Ring 555 20 40", 80, 60, 8, 0);
            pdf.addText(QString::number(701 + card), 310, 60, 8, 1);
            for (std::size_t cell = 0; cell < 20; ++cell)
                pdf.addText(cell < 4 ? QString("KIND%1").arg(cell) : words[(cell + card) % words.size()],
                            100 + 60 * static_cast<int>(cell % 4), 90 + 50 * static_cast<int>(cell / 4), 10);
            pdf.endPage();
        }
        const auto read = [&pdf](const char* card, const char* label = "") {
            return ReadOutcome(pdf.bytes(), {.pointing = parsePointing(card, label)});
        };

        const ReadOutcome exact = read("1:70,115,320,315");
        QCOMPARE(exact.problems + exact.warnings + exact.table.section('\n', 1, 1).left(15), "701,eel,fox,gnu");
        QCOMPARE(read("1:60,45,330,330").table, exact.table);
        BINGO_CONTAINS(read("1:70,115,250,265").warnings, "it may be too small");
        BINGO_CONTAINS(read("1:70,115,320,210").problems, "does not hold one whole card");
        BINGO_CONTAINS(read("1:70,115,320,315", "90,60").problems, "no label of their own there");
    }

    void aTitleIsNoRowWhicheverCardIsShown()
    {
        const std::string pdf = dataBytes("workbooks/title-like-a-row.pdf");
        for (const std::string page : {"1:", "2:", "3:"}) {
            for (const char* box : {"60,105,307,307", "328,105,576,307"}) {
                const ReadOutcome read(pdf, {.pointing = parsePointing(page + box, "")});
                QCOMPARE((read.problems + read.table).toStdString(), dataBytes("workbooks/title-like-a-row.expected"));
            }
        }
    }

    void aMergedTitleMovesNoColumn()
    {
        const ImportedCards imported = cardsIn(dataBytes("workbooks/merged-title.xlsx"), {.hidden = Hidden::Skip});
        QCOMPARE(columnName(imported.ranges.at(1).firstColumn), "H");
    }

    void aCardThatIsLeftOutAddsNoWordToCall()
    {
        const ImportedCards imported = cardsIn("x,y,z\nx,a,b\nc,d,e\n\na,b,c\nd,e,f\ng,h,i\n\nb,c,d\ne,f,g\nh,i,j\n",
                                               {.pointing = parsePointing("A5:C7", "")});
        QCOMPARE(imported.leftOut, 1U);
        QCOMPARE(imported.format.items().size(), 10U);
        QVERIFY(cardTableOf(imported).ends_with(",a,b,c,d,e,f,g,h,i\n3,b,c,d,e,f,g,h,i,j\n"));
    }

    void aBoxThatLeavesCellsOutIsSaidTo()
    {
        const std::string sheet = "a,b,c,d\ne,f,g,h\ni,j,k,l\nm,n,o,p\n\nb,c,d,e\nf,g,h,i\nj,k,l,m\nn,o,p,a\n";
        BINGO_CONTAINS(ReadOutcome(sheet, {.pointing = parsePointing("A1:C3", "")}).warnings, "it may be too small");
    }

    void aNodeChoosesAmongListsOfCardsAndTheirLabels()
    {
        const std::string json =
            R"({"cards": [{"seat": "A", "id": 1, "grid": [1,11,21,2,12,22,3,13,23]}, {"seat": "B", "id": 2, "grid": [2,12,22,3,13,23,4,14,24]}],
                                     "spare": [[[5,15,25],[6,16,26],[7,17,27]]]})";
        BINGO_CONTAINS(ReadOutcome(json).problems, "(--card-at /cards/0/grid), or the first card is at /spare/0");
        BINGO_CONTAINS(ReadOutcome(json, {.pointing = parsePointing("/spare/0", "")}).table, "\nspare,5,15,25,");
        BINGO_CONTAINS(ReadOutcome(json, {.pointing = parsePointing("/cards/1", "")}).table,
                       "\n1,1,11,21,2,12,22,3,13,23\n2,2,");
        BINGO_CONTAINS(ReadOutcome(json, {.pointing = parsePointing("/cards/1", "/cards/1/seat")}).table,
                       "\nA,1,11,21,2,12,22,3,13,23\nB,2,");
        BINGO_CONTAINS(ReadOutcome(json, {.pointing = parsePointing("/cards/0/seat", "")}).problems, "holds no card");
        BINGO_CONTAINS(ReadOutcome(json, {.pointing = parsePointing("/cards/7", "")}).problems, "has nothing at");
    }

    void scrapsOfJsonAreNeverWords()
    {
        const std::string members = dataBytes("unsure/no-outer-braces.json");
        BINGO_CONTAINS(ReadOutcome(members).table, "\n1,10,21,43,53,69,11,");
        QVERIFY(!ReadOutcome(members.substr(members.find("\"1\""))).table.contains('['));
    }

    void whatIsPointedAtCanBeSaidOnTheCommandLine()
    {
        for (const auto& [card, label] :
             {std::pair("B3:AF7", "AB2"), {"2:72,90.5,300,320", "150,80"}, {"/cards/0", "/cards/0/id"}})
            QCOMPARE(optionsFor({.turn = 3, .pointing = parsePointing(card, label)}),
                     (std::vector<std::string>{"--turn", "270", "--card-at", card, "--label-at", label}));
        for (const char* wrong : {"B3", "F7:B3", "B0:F7", "0:1,1,9,9", "1:9,9,1,1", "1:1,2,3", "1:nan,1,9,9"})
            BINGO_CONTAINS(errorOf([&] { std::ignore = parsePointing(wrong, ""); }), "expected cells such as B3:F7");
    }

    void aCorrectedFileUpdatesItsCardsAndAddsTheNewOnes()
    {
        const QString table = QString::fromStdString(dataBytes("sheets/boxed.expected"));
        Match match = matchForCards(cardsIn(table.section('\n', 0, 5).toStdString()).takeDeck());
        const std::string corrected = QString(table).replace("502,5,17", "502,6,17").toStdString();
        const auto read = [&] {
            return readBatches(
                       std::array{Batch{Source::ofText(corrected)}}, {},
                       {std::make_shared<const Lineup>(Lineup::wholeDeck(match, 0)), importing::Joining::Way::Update})
                .imported;
        };

        QCOMPARE(read().cards.size(), 2U);
        applyEdit(match, edits::updateCards(match, {0, IndexSet::of(0)}, read().cards));
        QCOMPARE(writeCardTable(Lineup(match, 0)), corrected);
        QCOMPARE(read().cards.size() + read().leftOut, 0U);
    }
};

const Suite<PointingTest> suite;

} // namespace pointing_test

#include "pointing_test.moc"
