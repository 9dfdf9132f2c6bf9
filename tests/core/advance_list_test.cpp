#include "core/door/advance_list.h"
#include "core/io/book_ranges.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace advance_list_test {

using namespace bingo;
using namespace bingo::test;

namespace {

/// "name/books/paid/way" for each sale, and then the warnings; or the errors.
QString salesIn(std::string_view list)
{
    static const Match night = fundraiser(10);
    QStringList lines;
    Diagnostics diagnostics;
    const QString errors = errorOf([&] {
        for (const Sale& sale : readAdvanceSales(list, night, {}, diagnostics))
            lines << QString("%1/%2/%3/%4")
                         .arg(sale.buyer.c_str(), writeBookRanges(sale.units).c_str(), QString::number(sale.paid),
                              nameOf(sale.by).data());
    });
    return (lines.join(' ') + ' ' + errors + textOf(diagnostics.warnings())).trimmed();
}

} // namespace

class AdvanceListTest : public QObject {
    Q_OBJECT

private slots:
    void aListIsReadHoweverItIsLaidOut_data()
    {
        QTest::addColumn<QString>("list");
        QTest::newRow("typed") << "Table 1, 3, card\nBar staff\n";
        QTest::newRow("pasted") << "Table 1\t3\t£10.00\tCard\r\n\r\nBar staff\t\t\t\r\n";
        QTest::newRow("fenced") << "```csv\nTable 1,3,card\nBar staff\n```\n";
        QTest::newRow("in words") << "Table 1, 3 books, card\nBar staff, x1";
        QTest::newRow("numbers") << "Table 1;1-3;card\nBar staff";
        QTest::newRow("headings")
            << "Paid by,Phone number,Name,Number of books\ncard,0123,Table 1,3\n,,Bar staff,1\nTotal,,,4";
    }

    void aListIsReadHoweverItIsLaidOut()
    {
        QFETCH(const QString, list);
        QCOMPARE(salesIn(list.toStdString()), "Table 1/1-3/1000/card Bar staff/4/500/cash");
    }

    void namedBooksAreKeptForTheirLine()
    {
        QCOMPARE(salesIn("Kitchen, 2\nStage, 1-2, £0"), "Kitchen/3-4/1000/cash Stage/1-2/0/cash");
    }

    void everyFaultNamesItsLine()
    {
        BINGO_CONTAINS(salesIn("Kitchen, 1-2\nStage, 2-3"), "2: book 2 has been sold already, to Kitchen");
        BINGO_CONTAINS(salesIn("Kitchen, 8\nStage, 3"), "2: this is for 3 books, but only 2 of the 10 are left");
        BINGO_CONTAINS(salesIn("Kitchen, 2, 10"), "1: \"2\" and \"10\" could mean the same");
        BINGO_CONTAINS(salesIn("Name,Paid\nKitchen,yes"), "2: \"yes\" is not an amount");
        BINGO_CONTAINS(salesIn("Name,Paid by\nKitchen,IOU"), "2: \"IOU\" is no way of payment");
        BINGO_CONTAINS(salesIn("Kitchen x3 paid"), "is taken as a name");
        BINGO_CONTAINS(salesIn("Kitchen, £10"), "1: \"£10\" is more than one costs");
        BINGO_CONTAINS(salesIn("Kitchen 2"), "1: \"Kitchen 2\" is taken as a name");
    }
};

const Suite<AdvanceListTest> suite;

} // namespace advance_list_test

#include "advance_list_test.moc"
