#include "core/edit/new_matches.h"
#include "core/io/cage_calls.h"
#include "core/io/card_table.h"
#include "core/io/input.h"
#include "core/io/text_decoding.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_page.h"
#include "tests/support/random_pdf.h"
#include "tests/support/reading.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

namespace layouts_test {

using namespace bingo;
using namespace bingo::importing;
using namespace bingo::test;

namespace {

QString tableOf(const Deck& deck)
{
    return QString::fromStdString(writeCardTable(Lineup(matchForCards(deck), 0)));
}

QString caseText(const QString& name)
{
    return QString::fromStdString(decodeText(dataBytes("sheets/" + name)));
}

QString expectedOf(const QString& name)
{
    return caseText(QFileInfo(name).baseName() + ".expected");
}

std::uint32_t seedCount()
{
#ifdef NDEBUG
    constexpr int usual = 400;
#else
    constexpr int usual = 40;
#endif
    return qEnvironmentVariableIsSet("BINGO_SEEDS") ? qEnvironmentVariableIntValue("BINGO_SEEDS") : usual;
}

/// The first so many, and some that give rare and hard layouts.
std::vector<std::uint32_t> seeds(std::uint32_t count, std::vector<std::uint32_t> hard)
{
    for (std::uint32_t seed = 0; seed < count; ++seed)
        hard.push_back(seed);
    return hard;
}

std::vector<std::uint32_t> pageSeeds()
{
    return seeds(seedCount(), {2064, 3027, 3093, 3930, 4569, 5301, 5952, 7321, 102317});
}

} // namespace

class LayoutsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCaseGivesItsTable()
    {
        const QStringList names = QDir(dataPath("sheets")).entryList({"*.csv", "*.txt", "*.json", "*.js"});
        QCOMPARE(names.size(), 15);
        for (const QString& name : names) {
            const std::string text = caseText(name).toStdString();
            QVERIFY2(kindOfText(text) == FileKind::Cards, qPrintable(name));
            const ReadOutcome outcome(text);
            QCOMPARE(name + outcome.problems + outcome.table, name + expectedOf(name));
        }
    }

    void randomPagesReadBackExactlyOrAfterPointing()
    {
        std::uint32_t stopped = 0;
        for (const std::uint32_t seed : pageSeeds()) {
            const RandomPage page(seed);
            const ReadOutcome outcome(page.text());
            // A few bare numbers could as well be calls.
            const bool mayBeCalls = page.deck().size() * page.deck().grid().cells().size() <= highestPossibleBall;
            QVERIFY2(mayBeCalls || kindOfText(page.text()) == FileKind::Cards, page.text().c_str());
            stopped += outcome.problems.isEmpty() ? 0 : 1;
            if (!outcome.problems.isEmpty())
                QCOMPARE(QString::number(seed) + ReadOutcome(page.text(), page.pointing()).table,
                         QString::number(seed) + tableOf(page.deck()));
            QVERIFY2(!outcome.problems.isEmpty() || outcome.table == tableOf(page.deck()),
                     qPrintable(QString("seed %1\n%2").arg(seed).arg(page.text().c_str())));
        }
        QVERIFY2(std::size_t{stopped} * 20 < pageSeeds().size(), qPrintable(QString("%1 stopped").arg(stopped)));
    }

    void pointingAtOneCardFindsAll()
    {
        QStringList failures;
        for (const std::uint32_t seed : pageSeeds()) {
            const RandomPage page(seed);
            if (const ReadOutcome outcome(page.text(), page.pointing()); outcome.table != tableOf(page.deck()))
                failures << QString("%1 %2").arg(seed).arg(outcome.problems.left(60));
        }
        QVERIFY2(failures.isEmpty(), qPrintable(failures.join('\n')));
    }

    void whatARandomSheetHidesIsNeverRead()
    {
        for (const std::uint32_t seed : pageSeeds()) {
            const RandomPage page(seed);
            const std::string workbook = page.workbook();
            if (workbook.empty() || !ReadOutcome(page.text()).problems.isEmpty())
                continue;
            const ReadOutcome unasked(workbook);
            QVERIFY2(unasked.problems.contains("--hidden") || unasked.table == tableOf(page.deck()),
                     qPrintable(QString::number(seed)));
            QCOMPARE(QString::number(seed) + ReadOutcome(workbook, {.hidden = Hidden::Skip}).table,
                     QString::number(seed) + tableOf(page.deck()));
        }
    }

    void randomPdfsReadBackExactlyOrAfterPointing()
    {
        QStringList failures;
        for (const std::uint32_t seed : seeds(seedCount() / 8, {806, 869})) {
            const RandomPdf pdf(seed);
            if (const ReadOutcome outcome(pdf.bytes); outcome.problems.isEmpty() && outcome.table != pdf.expected)
                failures << QString("%1 is misread").arg(seed);
            if (const ReadOutcome outcome(pdf.bytes, pdf.pointing); outcome.table != pdf.expected)
                failures << QString("%1 after pointing: %2").arg(seed).arg(outcome.problems.left(80));
        }
        QVERIFY2(failures.isEmpty(), qPrintable(failures.join('\n')));
    }

    void noDamageIsReadWithoutAWord()
    {
        using enum RandomPage::Damage;
        QStringList failures;
        for (const std::uint32_t seed : pageSeeds()) {
            const RandomPage page(seed);
            const ReadOutcome whole(page.text());
            for (const auto damage : {MistypedCell, EmptyCell, LostCell, RepeatedCell, LostRow}) {
                const ReadOutcome outcome(page.text(damage));
                // A free centre or a ticket's blank can go without changing a card.
                const bool isSaid = !outcome.problems.isEmpty() || outcome.warnings.size() > whole.warnings.size();
                if (!isSaid && outcome.table != tableOf(page.deck()))
                    failures << QString("seed %1, damage %2").arg(seed).arg(static_cast<int>(damage));
            }
        }
        QVERIFY2(failures.isEmpty(), qPrintable(failures.join('\n')));
    }

    void aSlipIsNeverTakenForAFreeCentre()
    {
        QCOMPARE(ReadOutcome(dataBytes("refused/slip-in-centre.csv")).problems,
                 "4: card \"504\": found \"4O\", expected a number from 1 to 100");
        BINGO_CONTAINS(ReadOutcome(dataBytes("refused/short-middle-row.txt")).problems,
                       "18: card \"503\": found a row of 4 cells");
        const QString text = QString::fromStdString(dataBytes("refused/slip-in-centre.csv"));
        for (const char* slip : {"", "0", "?", "x"})
            BINGO_CONTAINS(ReadOutcome(QString(text).replace("4O", slip).toStdString()).problems,
                           "the other cards have no free centre");
        QCOMPARE(ReadOutcome(QString(text).replace("4O", "FREE").toStdString()).problems, "");
    }

    void whatGoesUnusedIsReportedWithItsPlace()
    {
        BINGO_CONTAINS(ReadOutcome((caseText("series.txt") + "Card B-4\n").toStdString()).warnings,
                       "43: \"Card B-4\" is part of no card and labels none, and was passed over");
        BINGO_CONTAINS(ReadOutcome((caseText("series.txt") + "5 17 41 49 64\n").toStdString()).problems,
                       "43: found one row of a card alone");
        BINGO_CONTAINS(ReadOutcome(caseText("id-and-card-number.csv").toStdString()).warnings,
                       "column \"ID\" was passed over (--label-column 1");
        BINGO_CONTAINS(ReadOutcome(caseText("cards-and-pools.json").toStdString()).warnings,
                       "the list \"pools\" is no card");

        QStringList lines = expectedOf("boxed").split('\n').mid(1, 6);
        for (int line = 0; line < 3; ++line)
            lines[line] += ',' + lines[line + 3];
        BINGO_CONTAINS(ReadOutcome(lines.first(3).join('\n').toStdString()).problems, "columns of numbers");
    }

    void twoReadingsAreNamedWithTheirOptions()
    {
        const std::string text =
            ("Card No. 500\n" + caseText("label-below.txt").section('\n', 2).replace("\n\n", "\n")).toStdString();
        QCOMPARE(ReadOutcome(text).problems,
                 "0: two readings fit: each label stands above its card (--label first), or each "
                 "label stands below its card (--label last)");
        QCOMPARE(ReadOutcome(text, {.labelPlace = LabelPlace::Last}).table, expectedOf("label-below"));
        BINGO_CONTAINS(ReadOutcome(text, {.labelPlace = LabelPlace::First}).table, "\n500,3,17");
    }

    void aSeriesIsFoundInAFileTooLongForItsSample()
    {
        const QStringList rows = tableOf(dealHallDeck(4001, seededRandom(1))).split('\n').mid(1, 4001);
        QString text;
        for (const QString series : {"Red,", "Blue,"})
            text += series + rows.join('\n' + series) + '\n';
        const ReadOutcome outcome(text.toStdString());
        QCOMPARE(outcome.problems, "");
        QVERIFY(outcome.table.contains("\nRed-4001,") && outcome.table.contains("\nBlue-1,"));
    }

    void savedDifferentlyItGivesTheSameCards_data()
    {
        QTest::addColumn<QString>("text");
        const QString json = caseText("grid-and-list.json");
        const QString script = caseText("constant.js");
        QTest::newRow("comment after JSON") << json + "\n// the end\n";
        QTest::newRow("code fence") << "```json\n" + json + "\n```\n";
        QTest::newRow("python") << "# cards\nCARDS = " + QString(json).replace('"', '\'').replace(" 0,", " None,");
        QTest::newRow("module") << "/* [1] */ 'use strict';\nimport {a} from 'b';\n" +
                                       QString(script).replace("const cards", "export const cards: Card[]") +
                                       "function first() { return cards[0]; }\n";
        QTest::newRow("drawn boxes") << caseText("boxed.txt").replace('|', "│").replace('+', "┼").replace('-', "─");
        QTest::newRow("spaced boxes") << caseText("boxed.txt").replace('|', " | ");
        QTest::newRow("address") << expectedOf("boxed")
                                        .replace("r5c5", "r5c5,address")
                                        .replace("55,68\n", "55,68,\"Flat 2\n90210 Hill Road, 12-14\n\nLeeds\"\n");
        QTest::newRow("titles on their own lines") << caseText("label-before-colon.txt").replace(": ", "\n");
        QTest::newRow("label in the centre")
            << caseText("label-below.txt")
                   .replace(' ', ',')
                   .replace(QRegularExpression(R"(FREE((?:.*\n){3})Card,No.,(\d+))"), R"(FREE \2\1)");
    }

    void savedDifferentlyItGivesTheSameCards()
    {
        QFETCH(const QString, text);
        QCOMPARE(kindOfText(text.toStdString()), FileKind::Cards);
        const ReadOutcome outcome(text.toStdString());
        QCOMPARE(outcome.problems + outcome.table, expectedOf("boxed"));
    }

    void callsLoadFromANumberedListOrJson()
    {
        const auto callsIn = [](std::string_view text) {
            Diagnostics diagnostics;
            return readCallsFor({}, text, diagnostics).at(0);
        };
        for (const QString name : {"calls/array.json", "calls/numbered.csv"}) {
            QCOMPARE(kindOfText(dataBytes(name)), FileKind::CallList);
            QCOMPARE(callsIn(dataBytes(name)), callsOf(dataBytes("calls/both.expected")));
        }
        for (const char* text : {"No;Ball;Time\n1;B8;19:01\n2;B12;19:02\n3;G47;19:02\n", "1. 8\n2. 12\n3. G 47",
                                 "```\nGame 2\n1.0,8.0\n2.0,12.0\n3.0,47.0\n```", "Call 3: 47\nCall 2: 12\nCall 1: 8",
                                 R"({"game": 1, "called_numbers": ["B8", "B12", "G47"]})",
                                 R"([{"n": 1, "ball": 8}, {"ball": 12}, {"ball": 47}] // done)", "8,12\n47"}) {
            QVERIFY2(kindOfText(text) == FileKind::CallList, text);
            QCOMPARE(callsIn(text), callsOf("8 12 47"));
        }
        QCOMPARE(errorOf([&] { callsIn("1,8\n2,12\n3,11\n5,47\n6,22"); }),
                 "4: found call 5, expected call 4: one is missing, or out of order");
        QCOMPARE(errorOf([&] { callsIn("[8,\n12 47]"); }), "2: the JSON is broken here");
    }
};

const Suite<LayoutsTest> suite;

} // namespace layouts_test

#include "layouts_test.moc"
