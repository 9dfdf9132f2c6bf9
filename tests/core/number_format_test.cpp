#include "core/office/number_format.h"
#include "tests/support/suite.h"

#include <QTest>

namespace number_format_test {

using namespace bingo;
using namespace bingo::test;

class NumberFormatTest : public QObject {
    Q_OBJECT

private slots:
    void showsWhatTheSheetShows_data()
    {
        QTest::addColumn<double>("value");
        QTest::addColumn<QString>("shown");
        QTest::newRow("h:mm") << 0.1458333333333333 << "3:30";
        QTest::newRow("hh:mm:ss") << 0.5208449 << "12:30:01";
        QTest::newRow(R"([$-409]h:mm\ AM/PM;@)") << 0.75 << "6:00 PM";
        QTest::newRow("[h]:mm") << 1.5 << "36:00";
        QTest::newRow("mm:ss") << 0.00104167 << "01:30";
        QTest::newRow("m-d") << 46023.0 << "1-1";
        QTest::newRow("dddd d mmm yy") << 46023.0 << "Thursday 1 Jan 26";
        QTest::newRow("dd.mm.yyyy") << 31.0 << "31.01.1900";
        QTest::newRow("0%") << 0.07 << "7%";
        QTest::newRow("0.0%") << 0.125 << "12.5%";
        QTest::newRow("# ?/?") << 0.75 << "3/4";
        QTest::newRow(R"(#\ ??/??)") << 1.0833333333 << "1 1/12";
        QTest::newRow("?/8") << 0.5 << "4/8";
        QTest::newRow(R"("A-"000)") << 17.0 << "A-017";
        QTest::newRow(R"(00\-000)") << 1017.0 << "01-017";
        QTest::newRow(R"(General" kg")") << 2.5 << "2.5 kg";
        QTest::newRow("[$£-809]#,##0.00") << 1234.5 << "£1,234.50";

        for (const char* plain : {"General", "0", "0.00", "#,##0", "0.00E+00", "@", "0_);[Red](0)"})
            QTest::newRow(plain) << 17.0 << "its value";
    }

    void showsWhatTheSheetShows()
    {
        QFETCH(const double, value);
        const office::NumberFormat format(QTest::currentDataTag());
        QTEST(QString::fromStdString(format.show(value).value_or("its value")), "shown");
    }

    void someWorkbooksCountFrom1904() { QCOMPARE(office::NumberFormat::builtIn(14).show(1, true), "1904-01-02"); }
};

const Suite<NumberFormatTest> suite;

} // namespace number_format_test

#include "number_format_test.moc"
