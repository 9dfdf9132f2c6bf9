#include "core/io/text_decoding.h"
#include "core/model/label.h"
#include "core/text/unicode.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace text_test {

using namespace bingo;
using namespace bingo::test;
using namespace std::string_literals;

using Lines = std::vector<std::string>;

UnknownEncoding doubtAbout(const std::string& bytes)
{
    try {
        std::ignore = decodeText(bytes);
    } catch (const UnknownEncoding& doubt) {
        return doubt;
    }
    throw std::logic_error("the text was decoded");
}

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void otherEncodingsAreNeverGuessed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("name");
        QTest::newRow("windows-1252") << QByteArray("Zo\xeb \x80") << "Zoë €";
        QTest::newRow("windows-1250") << QByteArray("\xa3ukasz") << "Łukasz";
        QTest::newRow("windows-1251") << QByteArray("\xce\xeb\xff") << "Оля";
        QTest::newRow("macintosh") << QByteArray("Zo\x91") << "Zoë";
        QTest::newRow("shift_jis") << QByteArray("\x93\xfa\x96\x7b") << "日本";
    }

    void otherEncodingsAreNeverGuessed()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, name);
        const std::string encoding = QTest::currentDataTag();
        for (const std::string end : {"\n", "\r\n", "\r"}) {
            const std::string file = std::string("Ann").append(end).append(bytes.toStdString()).append(end);
            QCOMPARE(textOf(doubtAbout(file).problems()), "2: found bytes that are not UTF-8 text");
            QCOMPARE(doubtAbout(file).linesIn(encoding), Lines{name.toStdString()});
            QCOMPARE(decodeText(file, encoding), "Ann\n" + name.toStdString() + "\n");
        }
    }

    void utf16WithNoMarkMustBeNamed()
    {
        const std::string file = "A\0l\0\r\0\n\0B\0o\0"s;
        BINGO_CONTAINS(textOf(doubtAbout(file).problems()), "1: found a zero byte");
        QCOMPARE(doubtAbout(file).linesIn("utf-16le"), (Lines{"Al", "Bo"}));
        QVERIFY(!doubtAbout(file).linesIn("windows-1252"));
        QCOMPARE(decodeText(file, "utf-16le"), "Al\nBo");
        BINGO_CONTAINS(errorOf([&] { std::ignore = decodeText(file + 'x', "utf-16le"); }),
                       "2: found bytes that are not");
    }

    void aByteThatIsNoLetterDoesNotFit()
    {
        const std::string fromAMac = "Ann\nFran\x8dois";
        QVERIFY(!doubtAbout(fromAMac).linesIn("windows-1252"));
        QCOMPARE(errorOf([&] { std::ignore = decodeText(fromAMac, "windows-1252"); }),
                 "2: found bytes that are not windows-1252 text");
        QCOMPARE(decodeText(fromAMac, "macintosh"), "Ann\nFrançois");
    }

    void utf8AndMarksComeBeforeANamedEncoding()
    {
        for (const std::string& file : {"Łoś"s, "\xef\xbb\xbfŁoś"s, "\xff\xfe\x41\x01o\0\x5b\x01"s})
            QCOMPARE(decodeText(file, "windows-1252"), "Łoś");
        QCOMPARE(errorOf([] { std::ignore = decodeText("\xef\xbb\xbfZo\xc3\xab\nZo\xeb\n", "windows-1252"); }),
                 "2: found bytes that are not UTF-8 text");
    }

    void aLongFileIsConvertedWholeAndItsFaultIsPlaced()
    {
        std::string file;
        std::string text;
        for (int line = 0; line < 30'000; ++line) {
            file += "\x93\xfa\x96\x7b\n";
            text += "日本\n";
        }
        QVERIFY(decodeText(file, "shift_jis") == text);
        QCOMPARE(required(doubtAbout(file).linesIn("shift_jis")), Lines(100, "日本"));
        QCOMPARE(errorOf([&] { std::ignore = decodeText(file + "\x93\n", "shift_jis"); }),
                 "30001: found bytes that are not shift_jis text");
    }

    void aDoubtFarIntoALineIsShown()
    {
        const Lines lines = required(doubtAbout(std::string(200'000, '1') + " \xa3ukasz").linesIn("windows-1250"));
        QVERIFY(lines.at(0).ends_with("1 Łukasz"));
    }

    void aSearchIgnoresCaseWidthAndHowAnAccentIsWritten()
    {
        QCOMPARE(searchKey(" ŁUKASZ "), "łukasz");
        QCOMPARE(searchKey("Straße"), searchKey("STRASSE"));
        QCOMPARE(searchKey("E\u0301va"), "éva");
        QCOMPARE(searchKey("００７"), "7");
        QVERIFY(searchKey("👩‍🚀") != searchKey("👩🚀"));
        QCOMPARE(unicode::withoutAccents("jamón Dvořák 한"), "jamon Dvorak 한");
    }

    void halfACharacterIsNoText()
    {
        QCOMPARE(unicode::validStartOf("é\xc3"), "é");
        for (const char* bytes : {"\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80"})
            QVERIFY(!unicode::isValid(bytes));
        QCOMPARE(unicode::characterCount("aé日🚀"), 4U);
    }

    void namesSortAsPeopleCount()
    {
        const std::vector<std::string_view> sorted{
            "2",       "10",      "Bar",      "Émile",    "Łukasz",
            "Table 2", "table 3", "Table 3b", "Table 10", "Table 100000000000000000000"};
        for (std::size_t a = 0; a < sorted.size(); ++a) {
            for (std::size_t b = 0; b < sorted.size(); ++b)
                QCOMPARE(unicode::countsBefore(sorted[a], sorted[b]), a < b);
        }
    }
};

const Suite<TextTest> suite;

} // namespace text_test

#include "text_test.moc"
