#include "core/edit/new_matches.h"
#include "core/import/batches.h"
#include "core/import/source_reader.h"
#include "core/io/card_table.h"
#include "core/report/workbooks.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_pdf.h"
#include "tests/support/reading.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"

#include <QDir>
#include <QScopeGuard>
#include <QtEndian>

namespace office_test {

using namespace bingo;
using namespace bingo::importing;
using namespace bingo::test;

namespace {

std::string textIn(std::string workbook)
{
    return sourcesOf(std::move(workbook)).front().table->text;
}

QString refusalOf(std::string bytes)
{
    return errorOf([&] { std::ignore = sourcesOf(std::move(bytes)); });
}

/// Rewrites the size that each entry of an archive claims to unpack to.
std::string claiming(std::string zip, std::uint32_t size)
{
    for (const auto& [mark, offset] : {std::pair("PK\3\4", 22), {"PK\1\2", 24}}) {
        for (std::size_t at = 0; (at = zip.find(mark, at)) != std::string::npos; ++at)
            qToLittleEndian(size, &zip[at + offset]);
    }
    return zip;
}

} // namespace

class OfficeTest : public QObject {
    Q_OBJECT

private slots:
    void eachFileGivesTheCleanCards_data()
    {
        QTest::addColumn<QString>("expected");
        for (const char* name :
             {"sheets/side-by-side.xlsx", "sheets/side-by-side.ods", "sheets/printed.pdf", "workbooks/merged.xlsx",
              "workbooks/merged.ods", "workbooks/free-space.pdf", "workbooks/number-in-centre.pdf",
              "workbooks/number-below.pdf", "workbooks/sponsors.pdf"})
            QTest::newRow(name) << "sheets/printed.expected";
        for (const char* name : {"workbooks/merged-series.xlsx", "workbooks/merged-series.ods"})
            QTest::newRow(name) << "sheets/two-series.expected";
    }

    void eachFileGivesTheCleanCards()
    {
        QFETCH(const QString, expected);
        const ImportedCards imported = cardsIn(dataBytes(QTest::currentDataTag()));
        QCOMPARE(textOf(imported.problems) + textOf(imported.warnings), "");
        QCOMPARE(cardTableOf(imported), dataBytes(expected));
    }

    void aFormulaWithNoSavedValueIsAProblem()
    {
        BINGO_CONTAINS(textOf(cardsIn(dataBytes("workbooks/uncalculated.xlsx")).problems),
                       "3: card \"502\": found \"=(no value saved)\"");
    }

    void cellsKeepTheirPlacesHoweverTheyAreWritten()
    {
        QCOMPARE(
            textIn(xlsxOf(
                R"x(<row r="2"><c r="B2"><v>1.7E1</v></c><c t="s"><v>0</v></c></row><row><c t="inlineStr"><is><t>a&#9;"b"</t></is></c></row>)x")),
            "\n\t17\tFREE\n\"a \"\"b\"\"\"");
        QCOMPARE(
            textIn(odsOf(
                R"(<table-row number-rows-repeated="2"><table-cell/><table-cell number-columns-repeated="2"><p>a<s/>b</p><annotation><p>note</p></annotation></table-cell></table-row>)"
                R"(<table-row number-rows-repeated="1048574"><table-cell number-columns-repeated="16384"/></table-row>)")),
            "\ta b\ta b\n\ta b\ta b");
    }

    void theSheetsThatHoldCardsAreJoined()
    {
        const std::vector<Source> sheets = sourcesOf(dataBytes("workbooks/three-sheets.xlsx"));
        QCOMPARE(likelySheets(sheets, {}), (std::vector<std::size_t>{1, 2}));
        const std::array batches{Batch{sheets[1]}, Batch{sheets[2]}};
        QCOMPARE(cardTableOf(readBatches(batches).imported), dataBytes("sheets/printed.expected"));
    }

    void batchesOfWordsShareTheirItemsAndAreNumberedOn()
    {
        const Source first = Source::ofText("a,b,c\nd,e,f\ng,h,i\n\nb,a,c\nd,e,f\ng,h,i\n");
        const Source second = Source::ofText("z,y,x\nw,v,u\nt,s,A\n\ny,z,x\nw,v,u\nt,s,b\n");
        const std::array batches{Batch{first}, Batch{second}};
        const JoinedCards joined = readBatches(batches);
        QCOMPARE(joined.imported.format.items().size(), 17U);
        QVERIFY(cardTableOf(joined.imported).ends_with("\n3,z,y,x,w,v,u,t,s,a\n4,y,z,x,w,v,u,t,s,b\n"));
    }

    void whatIsTooLargeIsRefusedBeforeItIsUnpacked()
    {
        const std::string cell = R"(<table-cell number-columns-repeated="1000"><p>7</p></table-cell>)";
        BINGO_CONTAINS(refusalOf(claiming(odsOf(""), 300 << 20)), "unpacks to more than the limit of 256 MiB");
        BINGO_CONTAINS(refusalOf(claiming(odsOf(std::string(1 << 20, ' ')), 100)), "damaged");
        BINGO_CONTAINS(refusalOf(xlsxOf(R"(<dimension ref="A1:Z1000000000"/>)")), "claims 1,000,000,000 rows");
        BINGO_CONTAINS(refusalOf(xlsxOf(R"(<row r="1000000000"><c><v>1</v></c></row>)")), "claims 1,000,000,000 rows");
        BINGO_CONTAINS(refusalOf(odsOf(R"(<table-row number-rows-repeated="1000000000">)" + cell + "</table-row>")),
                       "claims 1,000,000,000 rows");
        BINGO_CONTAINS(refusalOf(odsOf(R"(<table-row number-rows-repeated="1000000">)" + cell + "</table-row>")),
                       "more than the limit of 256 MiB");
    }

    void whatAPersonSeesIsRead()
    {
        const QFileInfoList files =
            QDir(dataPath("reading")).entryInfoList({"*.csv", "*.txt", "*.json", "*.xlsx", "*.pdf"});
        QCOMPARE(files.size(), 17);
        for (const QFileInfo& file : files) {
            const ReadOutcome outcome(bytesOf(file.filePath()));
            QCOMPARE(file.fileName() + outcome.problems + outcome.table,
                     file.fileName() + dataBytes("reading/" + file.baseName() + ".expected").c_str());
        }
    }

    void aFormatCountsForLabelsButNotForBalls()
    {
        const auto cell = [](const char* value, const char* shown) {
            return QString(R"(<table-cell value-type="float" value="%1"><p>%2</p></table-cell>)").arg(value, shown);
        };
        const QString rest = cell("11", "11.00") + cell("21", "£21") + cell("2", "02") + cell("12", "12") +
                             cell("22", "22") + cell("3", "3") + cell("13", "13") + cell("23", "23");
        const QString row = "<table-row>" + cell("170", "A-170") + cell("1", "No. 1") + rest + "</table-row>";
        BINGO_CONTAINS(ReadOutcome(odsOf(row.toStdString())).table, "\nA-170,1,11,21,2,12,22,3,13,23\n");
    }

    void hiddenRowsArePutToTheUser()
    {
        const std::string workbook = dataBytes("unsure/hidden-rows.xlsx");
        BINGO_CONTAINS(ReadOutcome(workbook).problems, "(--hidden skip), or take it too (--hidden include)");
        QCOMPARE(cardsIn(workbook, {.hidden = Hidden::Skip}).cards.size(), 4U);
        QCOMPARE(cardsIn(workbook, {.hidden = Hidden::Include}).cards.size(), 6U);

        const std::vector<Source> sheets{{.table = Source::ofText("notes").table},
                                         {.table = sourcesOf(workbook).front().table, .isHidden = true}};
        QCOMPARE(likelySheets(sheets, {}), std::vector<std::size_t>{0});
        QCOMPARE(likelySheets(sheets, {.hidden = Hidden::Include}), std::vector<std::size_t>{1});
    }

    void cardsThatFormulasDrawArePutToTheUser()
    {
        const std::string workbook = dataBytes("unsure/random-formulas.xlsx");
        BINGO_CONTAINS(ReadOutcome(workbook).problems, "(--saved-values)");
        QCOMPARE(ReadOutcome(workbook, {.takesSavedValues = true}).problems, "");

        // A caller that draws beside the cards changes none of them.
        QString sheet;
        for (int row = 1; row <= 3; ++row)
            sheet += QString("<row><c><v>%1</v></c><c><v>1%1</v></c><c><v>2%1</v></c><c/><c/><c/><c/><c><f>RAND()</"
                             "f><v>0.5</v></c></row>")
                         .arg(row);
        QCOMPARE(ReadOutcome(xlsxOf(sheet.toStdString())).problems, "");
    }

    void aPageWithNoTwoWordsInALineIsStillTurnedUpright()
    {
        const std::array numbers{"1", "12", "23", "4", "15", "26", "7", "18", "29"};
        for (int turn = 0; turn < 4; ++turn) {
            for (const bool isScan : {false, true}) {
                PlainPdf pdf(turn, isScan);
                for (int cell = 0; cell < 9; ++cell)
                    pdf.addText(numbers[cell], 100 + 60 * (cell % 3), 100 + 20 * (cell - cell % 3), 14);
                pdf.endPage();
                const ReadOutcome outcome(pdf.bytes());
                BINGO_CONTAINS(outcome.problems + outcome.table, "\n1,1,12,23,4,15,26,7,18,29\n");
                QCOMPARE(outcome.warnings.contains("is a scan whose text a program has recognised"), isScan);
            }
        }
    }

    void aCallersBoardIsNoCard()
    {
        QCOMPARE(errorOf([] { std::ignore = cardsIn(dataBytes("refused/four-by-five.pdf")); }).section(": ", 1),
                 "found 4 rows of 5 numbers, and no kind of card has that");
    }

    void aCardTableReadsBackFromItsWorkbook()
    {
        for (const char* kind : {"90", "80", "words3", "words5"}) {
            const Match match = matchForCards(deckOfKind(kind, 12));
            QCOMPARE(cardTableOf(cardsIn(report::workbookOf(Lineup(match, 0)))), writeCardTable(Lineup(match, 0)));
        }
    }

    void aWorkbookKeepsSumsAsNumbersAndNamesAsText()
    {
        const report::Report report{.title = {}, .records = [](const report::RowSink& add, const Task&) {
                                        add({"name", "amount"});
                                        add({"=1+1", report::Amount{"-1250.50"}, "007", std::int64_t{7}});
                                    }};
        const std::string workbook = report::workbookOf(report);
        QCOMPARE(textIn(workbook), "name\tamount\n=1+1\t-1250.5\t007\t7");

        const QString sheet = QString::fromStdString(partOf(workbook, "xl/worksheets/sheet1.xml"));
        QVERIFY(sheet.contains("<v>-1250.5</v>") && sheet.contains("<v>7</v>"));
        QVERIFY(sheet.contains("<t>=1+1</t>") && sheet.contains("<t>007</t>") && !sheet.contains("<f>"));
    }

    void otherFilesAreNamed()
    {
        BINGO_CONTAINS(refusalOf(dataBytes("workbooks/scan.pdf")), "this PDF is a scan");
        BINGO_CONTAINS(refusalOf(dataBytes("sheets/printed.pdf").substr(0, 300)), "the PDF is damaged");
        BINGO_CONTAINS(refusalOf(dataBytes("sheets/side-by-side.xlsx").substr(0, 3000)), "damaged or cut short");
        BINGO_CONTAINS(refusalOf(zipOf({{"word/document.xml", "<a/>"}})), "no workbook");
        BINGO_CONTAINS(refusalOf(xlsxOf("")), "all empty");

        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", dataPath("sheets").toLocal8Bit());
        BINGO_CONTAINS(refusalOf(dataBytes("sheets/printed.pdf")), "install the package poppler-utils");
    }
};

const Suite<OfficeTest> suite;

} // namespace office_test

#include "office_test.moc"
