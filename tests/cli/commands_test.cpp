#include "core/edit/call_edits.h"
#include "core/store/session.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace commands_test {

using namespace bingo;
using namespace bingo::test;

namespace {

struct Outcome {
    int status;
    std::string output;
    QString errors;
};

/// Runs in tests/data.
Outcome run(const QString& arguments, const std::string& input = {})
{
    QProcess process;
    process.setWorkingDirectory(dataPath({}));
    process.start(qEnvironmentVariable("BINGO_CLI"), QProcess::splitCommand(arguments));
    process.write(input.data(), std::ssize(input));
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError()};
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void reportsMatchTheCases_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("play script/sample.txt") << "script/sample.expected";
        QTest::newRow("play script/full.txt") << "script/full.expected";
        QTest::newRow("equiv stack/sample.txt") << "stack/sample.expected";
        QTest::newRow("equiv stack/mixed.txt") << "stack/mixed.expected";
        QTest::newRow("play --pattern any-line pattern/cards.csv --calls-file pattern/calls.txt")
            << "pattern/winners.expected";
        QTest::newRow("play cards/columns.json --pattern any-line --calls-file pattern/calls.txt --all")
            << "pattern/all.expected";
        QTest::newRow("convert cards/packed-digits.txt --to cards --free-centre") << "cards/serial-first.expected";
        QTest::newRow("play match/version-1.bingo --report text") << "match/version-1.expected";
        QTest::newRow("convert tickets/nulls.json --to cards") << "tickets/tickets.expected";
        QTest::newRow("play tickets/blocks.txt --pattern full-house --calls-file tickets/calls.txt")
            << "tickets/full-house.expected";
        QTest::newRow("play words/cards.csv --words words/animals.txt --pattern any-line --calls-file words/calls.txt")
            << "words/winners.expected";
        QTest::newRow("equiv words/cards.csv --pattern any-line") << "words/equivalent.expected";
    }

    void reportsMatchTheCases()
    {
        QFETCH(const QString, expected);
        const Outcome outcome = run(QTest::currentDataTag());
        QCOMPARE(outcome.output, dataBytes(expected));
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.status, 0);
    }

    void aDoubtStopsTheRunAndNamesItsOption_data()
    {
        QTest::addColumn<QString>("option");
        QTest::newRow("convert unsure/hidden-rows.xlsx --to cards") << "--hidden skip";
        QTest::newRow("convert unsure/random-formulas.xlsx --to cards") << "--saved-values";
        QTest::newRow("generate --words unsure/list-of-phrases.txt --size 3 --count 2") << "--split none";
        QTest::newRow("generate --words unsure/list-with-weights.csv --size 3 --count 2 --split semicolon --lines 2-")
            << "--columns 1";
    }

    void aDoubtStopsTheRunAndNamesItsOption()
    {
        QFETCH(const QString, option);
        const Outcome stopped = run(QTest::currentDataTag());
        QCOMPARE(stopped.status, 1);
        QCOMPARE(stopped.output, "");
        BINGO_CONTAINS(stopped.errors, '(' + option + ')');
        QCOMPARE(run(QTest::currentDataTag() + (' ' + option)).status, 0);
    }

    void cardsGoThroughAWorkbookAndAreFoundByOne()
    {
        const QString workbook = '"' + m_folder.filePath("cards.xlsx") + '"';
        QCOMPARE(run("convert tickets/nulls.json --to xlsx -o " + workbook).status, 0);
        QCOMPARE(run("convert --to cards " + workbook).output, dataBytes("tickets/tickets.expected"));
        QCOMPARE(run("convert - --to cards --card-at B2:D4 --label-at A3", "x\n,a,b,c\nAnn,d,e,f\n,g,h,i\n").output,
                 "words,r1c1,r1c2,r1c3,r2c1,r2c2,r2c3,r3c1,r3c2,r3c3\nAnn,a,b,c,d,e,f,g,h,i\n");
    }

    void otherKindsAreMadeListedAndReckoned()
    {
        const Outcome strips = run("generate --kind 90 --count 12 --seed 1");
        QVERIFY(run("odds --cards - --pattern early-five --games 500", strips.output).output.starts_with("Mean calls"));
        QCOMPARE(run("generate --kind 90 --count 10").status, 2);
        QVERIFY(run("generate --words words/times-tables.csv --size 3 --count 2").output.starts_with("words,r1c1,"));
        QVERIFY(run("patterns --kind 90").output.find("early-five 3003\n") != std::string::npos);
        QVERIFY(run("odds --words words/animals.txt --size 4 --pattern any-line")
                    .output.starts_with("Mean calls: 16.417554\n"));
        BINGO_CONTAINS(run("generate --words - --size 4 --count 2", "cat\ndog").errors, "need at least 16");

        const Outcome unlisted = run("play words/cards.csv --pattern any-line --calls-file words/calls.txt");
        QCOMPARE(unlisted.output, dataBytes("words/winners.expected"));
        BINGO_CONTAINS(unlisted.errors, "\"blue whale\" is on no card");
    }

    void json()
    {
        QCOMPARE(run("play --json", "B Ann 5\nG 2 5 14 9 1").output,
                 R"({"games":[{"calls":[2,5,14,9,1],"score":1,"winners":["Ann"]}]})"
                 "\n");
        QCOMPARE(run("play pattern/cards.csv --pattern four-corners --calls \"B3 73 5 68\" --json").output,
                 R"({"games":[{"call":4,"calls":[3,73,5,68],"winners":["1"]}]})"
                 "\n");
        QCOMPARE(run("equiv --json -", dataBytes("stack/sample.txt")).output,
                 R"({"games":[{"groups":[["1","3","4"]]},{"groups":[["1","2"]]}]})"
                 "\n");
    }

    void patternsOnCards()
    {
        QCOMPARE(run("play pattern/cards.csv --pattern coverall --calls 1-12").output, "No winner after 12 calls\n");
        QCOMPARE(run("equiv pattern/cards.csv --pattern coverall --pattern X____/_____/_____/_____/_____").output,
                 "Game 1\n\nGame 2\nCard 6 is equivalent to card 1\n");
        BINGO_CONTAINS(QString::fromStdString(run("patterns").output), "\ntwo-lines 66\n");
    }

    void pullsTheFewestCards()
    {
        const QString pull = "pull pattern/cards.csv --pattern coverall --pattern X____/_____/_____/_____/_____";
        QCOMPARE(run(pull).output, "6\n");
        QCOMPARE(run(pull + " --json").output, R"({"pull":["6"],"kept":5,"most":5})"
                                               "\n");
        QCOMPARE(run("pull pattern/cards.csv").status, 2);
        BINGO_CONTAINS(run(pull + " --per-holder").errors, "nobody holds these");

        const QString corner = " --pattern X____/_____/_____/_____/_____,____X/_____/_____/_____/_____";
        const auto count = [&](const QString& options) {
            return std::ranges::count(run("pull match/night.bingo" + corner + options).output, '\n');
        };
        QVERIFY(count(" --per-holder") < count(""));
        QVERIFY(count("") < count(" --shared-ways"));
        QVERIFY(count(" --shared-ways --per-holder") > 0);
    }

    void theTreasurersReportComesFromAStoredNight()
    {
        QCOMPARE(run("play match/version-2-books.bingo --report money").output,
                 dataBytes("match/version-2-books.expected"));
        const QJsonObject money =
            QJsonDocument::fromJson(run("play match/version-2-books.bingo --report money --json").output.c_str())
                .object();
        QCOMPARE(money["takings"], 3500);
        QCOMPARE(money["raised"], -1200);
        QCOMPARE(run("play match/version-2-books.bingo --report text --json").status, 2);

        const Match again = readMatchBytes(run("convert match/version-2-books.bingo --to match --again").output).match;
        QCOMPARE(again.accounts(),
                 Accounts{readMatchBytes(dataBytes("match/version-2-books.bingo")).match.accounts().tariff});
        QVERIFY(ownCallsOf(again, 0).empty());
    }

    void convertsThroughAMatchFile()
    {
        const QString match = m_folder.filePath("a.bingo");
        QCOMPARE(run("convert script/sample.txt --to match -o " + match).status, 0);
        QCOMPARE(run("convert --to script", bytesOf(match)).output, dataBytes("script/sample.txt"));
        QCOMPARE(run("equiv", run("convert stack/mixed.txt --to match").output).output,
                 dataBytes("stack/mixed.expected"));

        Session editing = Session::open(match.toStdString());
        editing.perform(edits::reopen(editing.match(), 0), {});
        editing.perform(edits::call(editing.match(), 0, callsOf("16-25")), {});
        QCOMPARE(run("play " + match).output, "Linda 12\nLinda 2\nLily 3\n");
        QCOMPARE(run("convert script/sample.txt --to match -o " + match).status, 1);
    }

    void textThatIsNotUtf8NeedsItsEncoding_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("output");
        const QByteArray words = "a\nb\n\xa3o\x9c\nd\ne\nf\ng\nh\ni\n";
        const QString cards = m_folder.filePath("words.csv");
        writeBytes(cards, "words,r1c1,r1c2,r1c3,r2c1,r2c2,r2c3,r3c1,r3c2,r3c3\nZoë,a,b,Łoś,d,e,f,g,h,i\n");
        QTest::newRow("script") << "play" << QByteArray("B Ann 10\n\nB \xa3ukasz 5\nG 2 5 14 9 1") << "Łukasz 1";
        QTest::newRow("cards") << "convert --to cards"
                               << "\n\n" + QByteArray::fromStdString(dataBytes("encodings/windows-1250.csv"))
                               << "\nŁukasz,14,";
        QTest::newRow("calls") << "play " + cards + " --pattern any-line --calls-file -" << words
                               << "Zoë wins on call 3";
        QTest::newRow("words") << "generate --count 1 --size 3 --no-free-centre --words -" << words << "Łoś";
        QTest::newRow("words of cards") << "convert " + cards + " --to cards --words -" << words << "Łoś";
        QTest::newRow("words for odds") << "odds --pattern any-line --size 3 --words -" << words << "9";
        QTest::newRow("words for patterns") << "patterns --size 3 --words -" << words << "any-line 8";
    }

    void textThatIsNotUtf8NeedsItsEncoding()
    {
        QFETCH(const QString, command);
        QFETCH(const QByteArray, input);
        QFETCH(const QString, output);
        const Outcome unnamed = run(command, input.toStdString());
        QCOMPARE(unnamed.status, 1);
        QCOMPARE(unnamed.output, "");
        BINGO_CONTAINS(unnamed.errors, "<stdin>:3: found bytes that are not UTF-8");
        BINGO_CONTAINS(unnamed.errors, "--encoding");
        const Outcome named = run(command + " --encoding windows-1250", input.toStdString());
        QCOMPARE(named.status, 0);
        BINGO_CONTAINS(QString::fromStdString(named.output), output);
        QCOMPARE(run(command + " --encoding polish", input.toStdString()).status, 2);
    }

    void numbersInOptionsAreDecimal()
    {
        const Outcome padded = run("generate --count 0100 --seed 010");
        QCOMPARE(std::ranges::count(padded.output, '\n'), 101);
        QCOMPARE(padded.output, run("generate --count 100 --seed 10").output);
        const QString odds = "odds --pattern any-line --cards pattern/cards.csv ";
        QCOMPARE(run(odds + "--games 0100 --threads 08 --highest-ball 090").output,
                 run(odds + "--games 100 --threads 8 --highest-ball 90").output);
        QCOMPARE(run("convert script/full.txt --to cards --game 010").output,
                 run("convert script/full.txt --to cards --game 10").output);
    }

    void namesInAnyScriptAndBytesPassUnchanged()
    {
        const QString match = m_folder.filePath("Łódź 日本.bingo");
        QCOMPARE(run("convert --to match -o \"" + match + '"', "B Zoë 5\nG 2 5 14 9 1").status, 0);
        QVERIFY(QFile::exists(match));
        QCOMPARE(run("play \"" + match + '"').output, "Zoë 1\n");
        BINGO_CONTAINS(run("play 日本.txt").errors, "日本.txt: cannot open the file");
    }

    void outputToADescriptorKeepsWhatTheShellAppendsTo()
    {
        BINGO_SKIP_ON_WINDOWS("Its streams have no such names.");
        const QString log = m_folder.filePath("log");
        for (const char* name : {"/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"}) {
            writeBytes(log, "before\n");
            QProcess process;
            process.setStandardOutputFile(log, QIODevice::Append);
            process.start(qEnvironmentVariable("BINGO_CLI"),
                          {"convert", dataPath("script/sample.txt"), "--to", "script", "-o", name});
            QVERIFY(process.waitForFinished(-1));
            QCOMPARE(bytesOf(log), "before\n" + dataBytes("script/sample.txt"));
        }
    }

    void badInputGivesOneAndNoResult()
    {
        const QString kept = m_folder.filePath("kept.txt");
        writeBytes(kept, "old");
        const Outcome outcome = run("convert --to script -o " + kept, "B Ann 5\nG 1\nG 26");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.errors, "<stdin>:3: found \"26\", expected a number from 1 to 25\n");
        QCOMPARE(bytesOf(kept), "old");
        if (!isWindows)
            QCOMPARE(run("convert script/sample.txt --to script -o /dev/full").status, 1);
        for (const char* arguments :
             {"play missing.txt", "play .", "convert stack/sample.txt --to script",
              "convert stack/sample.txt --to cards", "convert script/sample.txt --to script -o /dev/full/x",
              "play pattern/cards.csv --pattern any-line --calls B20"}) {
            const Outcome failed = run(arguments);
            QVERIFY2(failed.status == 1 && failed.output.empty() && !failed.errors.isEmpty(), arguments);
        }
    }

    void badCardsAreSkippedOnlyOnRequest()
    {
        const std::string cards =
            QString::fromStdString(dataBytes("pattern/cards.csv")).replace("\n6,3,24", "\n6,3,3").toStdString();
        const Outcome refused = run("convert --to cards", cards);
        QVERIFY(refused.status == 1 && refused.output.empty());
        BINGO_CONTAINS(refused.errors, "<stdin>:7: card \"6\": found 3 twice");
        const Outcome skipped = run("convert --to cards --skip-bad", cards);
        QCOMPARE(skipped.output, cards.substr(0, cards.find("\n6,") + 1));
        BINGO_CONTAINS(skipped.errors, "<stdin>:7: warning: left out");
    }

    void anOversizedFileIsRefusedUnread()
    {
        QFile file(m_folder.filePath("huge.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize((qint64{256} << 20) + 1));
        BINGO_CONTAINS(run("play " + file.fileName()).errors, "limit of 256 MiB");
    }

    void wrongUsageGivesTwo()
    {
        for (const char* arguments :
             {"", "dance", "play --loud", "convert script/sample.txt", "convert --to pdf", "play pattern/cards.csv",
              "equiv pattern/cards.csv", "equiv pattern/cards.csv --pattern lime",
              "play pattern/cards.csv --pattern any-line"})
            QVERIFY2(run(arguments).status == 2, arguments);
        QCOMPARE(run("--version").output, "bingodesk-cli " BINGO_VERSION "\n");
        QCOMPARE(run("play --help").status, 0);
    }
};

const Suite<CommandsTest> suite;

} // namespace commands_test

#include "commands_test.moc"
