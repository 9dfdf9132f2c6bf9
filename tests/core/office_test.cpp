#include "core/edit/new_matches.h"
#include "core/import/any_cards.h"
#include "core/import/batches.h"
#include "core/io/card_table.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"

#include <QScopeGuard>
#include <QtEndian>

namespace office_test {

using namespace bingo;
using namespace bingo::importing;
using namespace bingo::test;

namespace {

std::string tableOf(ImportedCards imported)
{
    return writeCardTable(Lineup(matchForCards(importing::deckOf(imported)), 0));
}

ImportedCards cardsIn(const QString& name)
{
    return readCardsOf(textsOf(dataBytes(name)).front(), {}, {});
}

QString refusalOf(std::string bytes)
{
    return errorOf([&] { std::ignore = textsOf(std::move(bytes)); });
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
        const ImportedCards imported = cardsIn(QTest::currentDataTag());
        QCOMPARE(textOf(imported.problems) + textOf(imported.warnings), "");
        QCOMPARE(tableOf(imported), dataBytes(expected));
    }

    void aFormulaWithNoSavedValueIsAProblem()
    {
        BINGO_CONTAINS(textOf(cardsIn("workbooks/uncalculated.xlsx").problems),
                       "3: card \"502\": found \"=(no value saved)\"");
    }

    void cellsKeepTheirPlacesHoweverTheyAreWritten()
    {
        QCOMPARE(
            textsOf(
                xlsxOf(
                    R"x(<row r="2"><c r="B2"><v>1.7E1</v></c><c t="s"><v>0</v></c></row><row><c t="inlineStr"><is><t>a&#9;"b"</t></is></c></row>)x"))
                .front()
                .text,
            "\n\t17\tFREE\n\"a \"\"b\"\"\"");
        QCOMPARE(
            textsOf(
                odsOf(
                    R"(<table-row number-rows-repeated="2"><table-cell/><table-cell number-columns-repeated="2"><p>a<s/>b</p><annotation><p>note</p></annotation></table-cell></table-row>)"
                    R"(<table-row number-rows-repeated="1048574"><table-cell number-columns-repeated="16384"/></table-row>)"))
                .front()
                .text,
            "\ta b\ta b\n\ta b\ta b");
    }

    void theSheetsThatHoldCardsAreJoined()
    {
        const std::vector<TableText> sheets = textsOf(dataBytes("workbooks/three-sheets.xlsx"));
        QCOMPARE(likelySheets(sheets), (std::vector<std::size_t>{1, 2}));
        const std::array batches{Batch{&sheets[1]}, Batch{&sheets[2]}};
        QCOMPARE(tableOf(readBatches(batches, {}, {}, nullptr).imported), dataBytes("sheets/printed.expected"));
    }

    void batchesOfWordsShareTheirItemsAndAreNumberedOn()
    {
        const TableText first{.text = "a,b,c\nd,e,f\ng,h,i\n\nb,a,c\nd,e,f\ng,h,i\n"};
        const TableText second{.text = "z,y,x\nw,v,u\nt,s,A\n\ny,z,x\nw,v,u\nt,s,b\n"};
        const std::array batches{Batch{&first}, Batch{&second}};
        const JoinedCards joined = readBatches(batches, {}, {}, nullptr);
        QCOMPARE(joined.imported.format.items().size(), 17U);
        QVERIFY(tableOf(joined.imported).ends_with("\n3,z,y,x,w,v,u,t,s,a\n4,y,z,x,w,v,u,t,s,b\n"));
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
