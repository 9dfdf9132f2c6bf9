#include "core/door/advance_list.h"
#include "core/import/layout/option_text.h"
#include "core/import/lists/call_list.h"
#include "core/import/lists/word_list.h"
#include "core/io/cage_calls.h"
#include "tests/support/fixtures.h"
#include "tests/support/reading.h"
#include "tests/support/suite.h"
#include "tests/support/workbooks.h"

namespace lists_test {

using namespace bingo;
using namespace bingo::importing;
using namespace bingo::test;

namespace {

/// Or the error.
QString callsIn(const std::string& bytes, const Instructions& told = {})
{
    std::string calls;
    const QString error = errorOf([&] {
        Diagnostics diagnostics;
        const std::string text = importing::callsIn(tableOfList(sourcesOfList(bytes).front(), told), told, false);
        calls = writeCalls(readCallsFor({}, text, diagnostics).at(0));
    });
    return calls.c_str() + error;
}

} // namespace

class ListsTest : public QObject {
    Q_OBJECT

private slots:
    void aWordListIsReadAsPeopleKeepIt_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("items");
        QTest::newRow("lines") << " polar bear \n\nowl\nOWL\nsalt, pepper\n"
                               << "polar bear|owl|salt, pepper 4: \"OWL\" is in the list again, and counts once";
        QTest::newRow("few clues") << "Answer,Clue\ndog,perro\ncat\nowl\nfox\nyak" << "dog=perro|cat|owl|fox|yak";
        QTest::newRow("clue first") << "Question\tAnswer\nperro\tdog\ngato\tcat" << "dog=perro|cat=gato";
        QTest::newRow("title") << "Week 3\n\nword;clue\ndog;perro" << "dog=perro 1: \"Week 3\" was taken for a heading";
        QTest::newRow("plain heading") << "Words\ndog\ncat" << "dog|cat 1: \"Words\" was taken for a heading";
        QTest::newRow("more columns") << "No,Clue,Level,Word\n1,perro,A,dog\n2,,B,cat" << "dog=perro|cat";
        QTest::newRow("numbers apart") << "1.\tdog\n2.\tcat" << "dog|cat";
        QTest::newRow("bullets") << "• dog\n• cat\nowl" << "dog|cat|owl";
        QTest::newRow("one ordinal") << "1. Mai\nOstern\n3." << "1. Mai|Ostern|3.";
        QTest::newRow("sums") << "7 - 3\n9 - 1" << "7 - 3|9 - 1";
        QTest::newRow("comma among tabs") << "dog\tperro\ncat\tgato\nsalt, sal" << "dog=perro|cat=gato|salt, sal";
        QTest::newRow("fenced") << "```text\ndog\ncat\n```" << "dog|cat";
        QTest::newRow("only a heading") << "answer,clue\n" << "";
    }

    void aWordListIsReadAsPeopleKeepIt()
    {
        QFETCH(const QString, text);
        QTEST(wordsIn(text.toStdString()), "items");
    }

    void aLineIsCutOnlyIfTheUserSaysSo_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<Split>("split");
        QTest::addColumn<QString>("items");
        QTest::newRow("one line") << "cat, polar bear,owl" << Split::Comma << "cat|polar bear|owl";
        QTest::newRow("clues") << "56;7 × 8\n7;\"3,5 × 2\"\n" << Split::Semicolon << "56=7 × 8|7=3,5 × 2";
        QTest::newRow("numbered") << "1. dog, perro\n2) cat, gato" << Split::Comma << "dog=perro|cat=gato";
        QTest::newRow("dashes") << "1. owl – hoots, hunts\n2. yo-yo - a toy\n3. cat" << Split::Dash
                                << "owl=hoots, hunts|yo-yo=a toy|cat";
    }

    void aLineIsCutOnlyIfTheUserSaysSo()
    {
        QFETCH(const QString, text);
        QFETCH(const Split, split);
        BINGO_CONTAINS(wordsIn(text.toStdString()), QString("(--split %1)").arg(nameIn(splitNames, split).c_str()));
        QTEST(wordsIn(text.toStdString(), {.split = split}), "items");
    }

    void linesThatAreNotCutStayWhole()
    {
        for (const auto& [name, count] : {std::pair("phrases", 14), {"songs", 12}, {"thousands", 10}}) {
            const std::string list = dataBytes(QString("unsure/list-of-%1.txt").arg(name));
            BINGO_CONTAINS(wordsIn(list), "(--split none)");
            QCOMPARE(wordsIn(list, {.split = Split::None}).split('|').size(), count);
        }
    }

    void aHeadingOrAColumnInDoubtIsPutToTheUser()
    {
        const std::string weights = dataBytes("unsure/list-with-weights.csv");
        BINGO_CONTAINS(wordsIn(weights, {.split = Split::Semicolon}), "(--lines 2-)");
        BINGO_CONTAINS(wordsIn(weights, {.split = Split::Semicolon, .lines = parseLines("2-")}), "(--columns 1)");
        QCOMPARE(wordsIn(weights, {.lines = parseLines("2-3"), .roles = rolesOfColumns({0})}),
                 "someone mentions the otter|someone mentions the badger");

        const std::string songs = dataBytes("unsure/list-with-preamble.txt");
        BINGO_CONTAINS(wordsIn(songs, {.split = Split::None}), "(--lines 7-)");
        QCOMPARE(wordsIn(songs, {.split = Split::None, .lines = parseLines("7-")}).split('|').size(), 24);
        BINGO_CONTAINS(wordsIn("1\tdog\n2\tcat\n3\towl\n4\tyak"), "(--columns 2)");
    }

    void rowNumbersAreNeverCalled()
    {
        QCOMPARE(callsIn(dataBytes("calls/unused-rows.csv")),
                 QString::fromStdString(dataBytes("calls/unused-rows.expected")).trimmed());
        QCOMPARE(callsIn(dataBytes("refused/blank-call-sheet.csv")),
                 "1: the sheet has row numbers, but no calls beside them");
        QCOMPARE(callsIn("No;Ball\n1;8\n2;\n3;\n4;"), "8");
        BINGO_CONTAINS(callsIn("1,8\n2,\n3,11\n4,12"), "found call 3, expected call 2");
        QCOMPARE(callsIn("1\n2\n3\n4\n5"), "1 2 3 4 5");

        const std::string pairs = "1,8,5,40\n2,12,6,33\n3,11,7,\n4,47,8,\n";
        BINGO_CONTAINS(callsIn(pairs), "(--call-columns 2,4)");
        QCOMPARE(callsIn(pairs, {.roles = rolesOfColumns({1, 3})}), "8 12 11 47 40 33");
    }

    void callsAreReadFromAWorkbook()
    {
        const QString row = "<row%1><c><v>%2</v></c><c><v>%3</v></c></row>";
        const QString sheet =
            row.arg("", "1", "8") + row.arg("", "2", "12") + row.arg("", "3", "47") + row.arg("", "4", "9");
        QCOMPARE(callsIn(xlsxOf(sheet.toStdString())), "8 12 47 9");
        BINGO_CONTAINS(callsIn(xlsxOf((sheet + row.arg(R"( hidden="1")", "5", "70")).toStdString())), "--hidden skip");
    }

    void salesThatAFilterHidesAreLeftOutAndSumsAreValues()
    {
        const auto cell = [](const char* shown, const char* value = "") {
            return QString(R"(<table-cell value="%1"><p>%2</p></table-cell>)").arg(value, shown);
        };
        const QString sheet = "<table-row>" + cell("Buyer") + cell("Phone") + cell("Books") + cell("Amount") +
                              "</table-row><table-row>" + cell("Stage") + cell("0123") + cell("2 books", "2") +
                              cell("£10", "9.5") + R"(</table-row><table-row visibility="filter">)" +
                              cell("Cancelled") + "</table-row>";
        const Source source = sourcesOfList(odsOf(sheet.toStdString())).front();
        BINGO_CONTAINS(errorOf([&] { std::ignore = tableOfList(source, {}); }), "--hidden");

        const Table& table = tableOfList(source, {.hidden = Hidden::Skip});
        QCOMPARE(tidiedSalesList(table, proposeSalesList(table, {}, {})), "Name\tHow many\tPaid\nStage\t2\t9.5\n");
    }

    void eachKindOfListHasALimit()
    {
        std::string list;
        while (list.size() <= limits::listBytes)
            list += "7\n";
        QCOMPARE(wordsIn(list), "the list is longer than the limit of 1 MiB");
        QCOMPARE(callsIn(list), "the list is longer than the limit of 1 MiB");
    }

    void aQuotedCellOfTooManyLinesIsRefused()
    {
        const QString cell = "\"a" + QString("\nb").repeated(101) + '"';
        BINGO_CONTAINS(wordsIn(("dog\n" + cell + "\ncat").toStdString()),
                       "2: a quoted cell that starts here is longer than the limit of 100 lines");
        BINGO_CONTAINS(ReadOutcome(dataBytes("sheets/boxed.expected") + cell.toStdString()).problems,
                       "8: a quoted cell");
    }
};

const Suite<ListsTest> suite;

} // namespace lists_test

#include "lists_test.moc"
