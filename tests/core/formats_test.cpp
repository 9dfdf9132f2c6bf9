#include "core/deal/random_cards.h"
#include "core/edit/card_edits.h"
#include "core/io/calls_format.h"
#include "core/io/input.h"
#include "core/io/name_list.h"
#include "core/io/script_format.h"
#include "core/io/stack_format.h"
#include "core/io/text_decoding.h"
#include "core/model/seeded_card.h"
#include "core/report/results.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

#include <hwy/targets.h>

namespace formats_test {

using namespace bingo;
using namespace bingo::test;

namespace {

/// As both programs read a file: by its content.
Match read(const std::string& bytes, Diagnostics& diagnostics)
{
    const std::string text = decodeText(bytes);
    return kindOfText(text) == FileKind::Stack ? readStack(text, diagnostics) : readScript(text, diagnostics);
}

Match read(const std::string& bytes)
{
    Diagnostics diagnostics;
    return read(bytes, diagnostics);
}

std::string encoded(const QString& text, QStringEncoder::Encoding encoding, QStringEncoder::Flags flags = {})
{
    return QByteArray(QStringEncoder(encoding, flags).encode(text)).toStdString();
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

public:
    const QString pattern = "X____\n_____\n_____\n_____\n_____\n";
    const QString fourRows = "1 2 3 4 5\n6 7 8 9 10\n11 12 13 14 15\n16 17 18 19 20\n";
    const QString card = fourRows + "21 22 23 24 25\n";

private slots:
    void theQuickWaysThroughAStackAgreeWithTheFullReader()
    {
        const RandomSource random = seededRandom(1);
        Match match;
        for (int game = 0; game < 16; ++game) {
            std::vector<Hand> hands;
            for (const Deck deck(75, {{Label("1"), {cardFromSeed(1)}}}); hands.size() < 100;)
                hands.push_back(randomHand(deck, random));
            match.appendGame(Game::simple(match.appendDeck(deckOf(hands, 75)), {IndexSet::range(0, 100)},
                                          Pattern(CellSet::of(game))));
        }
        const std::string whole = writeStack(match);
        const auto outcomeOf = [](const std::function<std::string(Diagnostics&)>& read) {
            Diagnostics diagnostics;
            std::string report;
            const QString errors = errorOf([&] { report = read(diagnostics); });
            return errors.isEmpty() ? textOf(diagnostics.warnings()) + QString::fromStdString(report) : errors;
        };

        const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
        for (std::size_t round = 0; round < 40; ++round) {
            hwy::SetSupportedTargetsForTest(targets[round % targets.size()]);
            std::string stack = whole;
            if (round % 8 == 7)
                stack.insert(stack.rfind("\n100\n", round * 2800) + 1, "0\n");
            else if (round > 0)
                stack[randomBelow(static_cast<std::uint32_t>(stack.size()), random)] =
                    "0789 \n:/"[randomBelow(8, random)];
            // No row with a space at its end is plain.
            const std::string spaced = QString::fromStdString(stack).replace('\n', " \n").toStdString();
            QCOMPARE(outcomeOf([&](Diagnostics& found) { return stackEquivalenceReport(stack, found); }),
                     outcomeOf([&](Diagnostics& found) { return equivalenceReport(readStack(spaced, found)); }));
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void classListsAsPeopleKeepThem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("lines") << "Ann Lee\n\n  Bo  Chan \n";
        QTest::newRow("commas") << "Ann Lee, Bo Chan,";
        QTest::newRow("numbered") << "1. Ann Lee\n2) Bo Chan";
        QTest::newRow("bullets") << "Names:\n• Ann Lee\n- Bo Chan";
        QTest::newRow("columns") << "No.\tFirst name\tSurname\n1\tAnn\tLee\n2\tBo\tChan\t\n";
    }

    void classListsAsPeopleKeepThem()
    {
        QFETCH(const QString, text);
        QCOMPARE(readNames(text.toStdString()), (std::vector{Label("Ann Lee"), Label("Bo Chan")}));
    }

    void aClassListKeepsCommasInNamesAndNamesABadLine()
    {
        QCOMPARE(readNames("Lee, Ann\nChan, Bo").front(), Label("Lee, Ann"));
        BINGO_CONTAINS(errorOf([] { std::ignore = readNames("Ann\n" + std::string(300, 'x')); }), "2: ");
    }

    void casesGiveTheirReportsAndSurviveWriting()
    {
        for (const QString name : {"script/sample", "script/full"}) {
            const Match match = read(dataBytes(name + ".txt"));
            QCOMPARE(resultsReport(match), dataBytes(name + ".expected"));
            QCOMPARE(read(writeScript(match)), match);
        }
        for (const QString name : {"stack/sample", "stack/mixed"}) {
            const Match match = read(dataBytes(name + ".txt"));
            QCOMPARE(equivalenceReport(match), dataBytes(name + ".expected"));
            QCOMPARE(read(writeStack(match)), match);
            Diagnostics diagnostics;
            QCOMPARE(stackEquivalenceReport(decodeText(dataBytes(name + ".txt")), diagnostics),
                     dataBytes(name + ".expected"));
        }
    }

    void waysOfSavingChangeNothing()
    {
        for (const QString name : {"script/sample.txt", "stack/sample.txt"}) {
            const QString text = QString::fromStdString(dataBytes(name)).replace("Ruby", "Zoë");
            const auto replaced = [&](const QString& from, const QString& to) {
                return QString(text).replace(from, to).toStdString();
            };
            const std::vector<std::string> variants{
                "\xef\xbb\xbf" + text.toStdString(),
                encoded(text, QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom),
                encoded(text, QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom),
                encoded(text, QStringEncoder::Utf32LE, QStringEncoder::Flag::WriteBom),
                replaced("\n", "\r\n"),
                replaced("\n", "\r"),
                replaced("\n", " \n\n "),
                replaced(" ", "\t"),
                replaced(" ", "   "),
                replaced(" ", "\u00a0"),
                replaced(" ", ";"),
                replaced(" 1", " 001"),
                replaced("\nG", "\ng"),
                replaced("X", "x"),
                text.trimmed().toStdString()};
            for (std::size_t index = 0; index < variants.size(); ++index)
                QVERIFY2(read(variants[index]) == read(text.toStdString()),
                         qPrintable(name + " variant " + QString::number(index)));
        }
    }

    void tolerated_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("report");
        QTest::addColumn<QString>("warning");
        QTest::newRow("P") << "P Ann 5\nG 2 5 14 9 1" << "Ann 1\n" << "1: P names no rule";
        QTest::newRow("repeat") << "B Ann 5\nG 2 5 14 9 1 5" << "Ann 1\n" << "2: 5 is called again";
        QTest::newRow("empty game") << "B Ann 5\nG" << "Ann 0\n" << "";
        QTest::newRow("namesakes") << "B Ann 10\nB Ann 5\nG 2 5 14 9 1" << "Ann 1\n" << "";
        QTest::newRow("late player") << "B Ann 5\nG 1\nB Bo 6" << "Ann 0\n" << "";
        QTest::newRow("no game") << "B Ann -5" << "" << "";
        QTest::newRow("odd names") << "B 007 5\nB O'Neil,Jr 5\nG 1" << "007 0\n" << "";
        QTest::newRow("clean end") << pattern + "1\n" + card << "No winner after 0 calls\n" << "";
        QTest::newRow("bare zero") << pattern + "1\n" + card + "0\n" << "No winner after 0 calls\n" << "";
        QTest::newRow("only zero") << "0\n" << "" << "";
        QTest::newRow("empty end") << QString("_____\n").repeated(5) + "0\nthanks" << "" << "7: the text from here on";
    }

    void tolerated()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, warning);
        Diagnostics diagnostics;
        QTEST(QString::fromStdString(resultsReport(read(text.toStdString(), diagnostics))), "report");
        QCOMPARE(diagnostics.warnings().size(), warning.isEmpty() ? 0U : 1U);
        BINGO_CONTAINS(textOf(diagnostics.warnings()), warning);
    }

    void refused_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        QTest::newRow("empty") << " \n" << "the file is empty";
        QTest::newRow("game first") << "G 1\nB Ann 5" << "1: found a game before any player";
        QTest::newRow("range") << "B Ann 5\n\nG 1 26" << "3: found \"26\", expected a number from 1 to 25";
        QTest::newRow("no seed") << "B Ann" << "1: found only \"Ann\"";
        QTest::newRow("bad seed") << "B Ann 4294967296" << "expected a seed";
        QTest::newRow("spaces") << "B Ann Lee 5" << "a name has no spaces";
        QTest::newRow("together") << "B Ann 5\nX Bo 6\nG 0"
                                  << "2: found \"X\", expected B, M or D for a player, or G for a game\n3: found \"0\"";
        QTest::newRow("many") << "B Ann 5\n" + QString("G 99\n").repeated(500) << "22: there are more errors";
        QTest::newRow("long name") << "B " + QString(201, 'a') + " 5"
                                   << "1: a label or name is longer than the limit of 200";
        QTest::newRow("many games") << "B Ann 5\n" + QString("G\n").repeated(100'001)
                                    << "100002: the match holds more than the limit of 100,000";
        QTest::newRow("no X") << QString("_____\n").repeated(5) + "1\n" + card << "1: found a pattern with no X";
        QTest::newRow("bad row") << "X___\n" + pattern.mid(6) + "1\n" + card << "1: found \"X___\", expected row 1";
        QTest::newRow("short row") << pattern + "1\n" + fourRows + "21 22 23 24\n" << "11: found 4 numbers";
        QTest::newRow("short card") << pattern + "1\n" + fourRows + pattern + "0" << "10: found 4 rows of card 1";
        QTest::newRow("twice") << pattern + "1\n" + fourRows + "21 22 23 24 1\n" << "11: found 1 twice on card 1";
        QTest::newRow("past 75") << pattern + "1\n" + fourRows + "21 22 23 24 76\n" << "11: found \"76\"";
        QTest::newRow("few cards") << pattern + "3\n" + card << "6: found 1 card, expected the 3";
        QTest::newRow("huge count") << pattern + "99999999999999999999999\n"
                                    << "6: a deck holds more than the limit of 1,000,000";
        QTest::newRow("pdf") << "%PDF-1.7" << "this is a PDF";
        QTest::newRow("workbook") << "PK\3\4" << "Save the sheet as CSV";
        QTest::newRow("picture") << "RIFF1234WEBPVP8 " << "this is a picture";
        QTest::newRow("prose") << "Dear committee" << "1: found \"Dear committee\"";
    }

    void refused()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, error);
        BINGO_CONTAINS(errorOf([&] { read(text.toStdString()); }), error);
    }

    void aNameIsNeverTakenForAFileSignature()
    {
        for (const char* text : {"RIFFAT,1,2,3\n", "GIF8,1\n", "PKW,1\n", "MM,1\n", "II,1\n"})
            QCOMPARE(decodeText(text), text);
    }

    void latePlayersWaitInAGameThatHasNotBegun()
    {
        const std::string script = "B Ann 5\nG 1\nB Bo 6\n";
        QCOMPARE(read(script).stageOf(1).cards.inPlay.size(), 2U);
        QCOMPARE(writeScript(read(script)), script);
    }

    void writersNameWhatTheyCannotHold()
    {
        const auto scriptAfter = [](const std::function<Edit(const Match&)>& edit) {
            Match match = sampleScript();
            applyEdit(match, edit(match));
            return errorOf([&] { std::ignore = writeScript(match); });
        };
        const Hand hand = sampleScript().deck(0)->hand(0);
        BINGO_CONTAINS(scriptAfter([&](const Match& m) {
                           return edits::addCards(m, gamesFrom(2, m), {{Label("Jo"), {hand.card}}});
                       }),
                       "\"Jo\", which has no seed");
        BINGO_CONTAINS(
            scriptAfter([&](const Match& m) { return edits::addCards(m, gamesFrom(2, m), {{Label("Jo Lee"), hand}}); }),
            "\"Jo Lee\"");
        BINGO_CONTAINS(
            scriptAfter([](const Match& m) { return edits::removeCards(m, gamesFrom(1, m), IndexSet::of(1)); }),
            "game 2, in which \"May\"");
        BINGO_CONTAINS(errorOf([] { std::ignore = writeStack(sampleNight()); }), "pattern of one way");
    }

    void callsFiles()
    {
        Diagnostics diagnostics;
        QCOMPARE(readCalls("7, B8;b-9\nB 10 o75\nG 50", 75, diagnostics), std::vector<Calls>{callsOf("7-10 75 50")});
        QCOMPARE(readCalls("G 50\nG 51", 75, diagnostics), std::vector<Calls>{callsOf("50 51")});
        QCOMPARE(readCalls("G 1 2\ng\nG 3", 25, diagnostics), (std::vector{callsOf("1 2"), Calls(), callsOf("3")}));
        QCOMPARE(kindOfText(dataBytes("pattern/calls.txt")), FileKind::CallList);
        QCOMPARE(kindOfText("B 7\nI 18\nG 50"), FileKind::CallList);
        BINGO_CONTAINS(errorOf([&] { std::ignore = readCalls("1\nB20", 75, diagnostics); }),
                       "2: found \"B20\", expected I20");
        BINGO_CONTAINS(errorOf([&] { std::ignore = readCalls("1-15", 75, diagnostics); }), "found \"1-15\"");
    }

    void typedCallsPointAtTheirProblem()
    {
        using enum EntryProblem::Kind;
        for (const auto& [text, kind, found] : {std::tuple(std::string_view("1 x2 3"), NotANumber, "x2"),
                                                {"1 76", OutOfRange, "76"},
                                                {"2 I 7", WrongLetter, "I 7"},
                                                {"9-3", BackwardRange, "9-3"},
                                                {"1-3 2", TypedTwice, "2"},
                                                {"1 10 - 14", CalledBefore, "10 - 14"},
                                                {"4 B", NotANumber, "B"}}) {
            const auto problem = std::get<EntryProblem>(parseTypedCalls(text, {75}, CallSheet(callsOf("12"))));
            QCOMPARE(problem.kind, kind);
            QCOMPARE(text.substr(problem.offset, problem.length), found);
        }
    }
};

const Suite<FormatsTest> suite;

} // namespace formats_test

#include "formats_test.moc"
