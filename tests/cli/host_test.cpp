#include "core/host/host_lines.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <thread>

namespace host_test {

using namespace bingo;
using namespace bingo::test;

namespace {

/// The command, as another program talks to it.
class HostProcess {
public:
    explicit HostProcess(const QString& path)
    {
        m_process.start(qEnvironmentVariable("BINGO_CLI"), {"host", path});
        greeting = nextAnswer();
    }

    QJsonObject ask(const QByteArray& line)
    {
        tell(line);
        return nextAnswer();
    }

    void tell(const QByteArray& lines)
    {
        m_process.write(lines + '\n');
        m_process.waitForBytesWritten();
    }

    /// Returns how many more lines it had answered.
    qsizetype kill()
    {
        m_process.kill();
        m_process.waitForFinished();
        return m_process.readAll().count('\n');
    }

    int finish()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
        return m_process.exitCode();
    }

    QJsonObject greeting;

private:
    QJsonObject nextAnswer()
    {
        while (!m_process.canReadLine() && m_process.waitForReadyRead()) {
        }
        return QJsonDocument::fromJson(m_process.readLine()).object();
    }

    QProcess m_process;
};

} // namespace

class HostTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("night.bingo");

private slots:
    void eachLineIsAnsweredAndSaved()
    {
        writeBytes(m_path, writeMatchBytes({stagedNight()}));
        HostProcess host(m_path);
        QCOMPARE(host.greeting["state"], "welcome");
        const QByteArray byteOrderMark = "\xef\xbb\xbf";
        QCOMPARE(host.ask(byteOrderMark + "call 3 17 41 53 73")["calls"].toArray(), (QJsonArray{3, 17, 41, 53, 73}));
        for (const char* wrong : {"call 3", "call 76", "accept", "dance", "draw 5", "correct 3", "call \xff"})
            QCOMPARE(host.ask(wrong)["ok"], false);
        for (const auto& [line, state] :
             {std::pair("claim 1", "checking"), {"accept\r", "checking"}, {"announce", "won"}, {"next", "calling"}})
            QCOMPARE(host.ask(line)["state"], state);
        QCOMPARE(host.ask("take-back")["question"].toObject()["answers"].toArray(),
                 (QJsonArray{"keep", "take-back", "cancel"}));
        QCOMPARE(host.finish(), 0);

        HostProcess again(m_path);
        QCOMPARE(again.greeting["game"], "1b");
        QVERIFY(!again.greeting.contains("question"));
        QCOMPARE(HostProcess(m_path).finish(), 1);
        QCOMPARE(again.finish(), 0);
    }

    void aKillLosesNoLineThatWasAnswered()
    {
        // The first line upgrades the file. Each is one step: a call straight after the win would be two, and a kill
        // could come between them.
        const QByteArrayList lines =
            QByteArray("next;call 1;take-back;claim 1;reject;next;answer leave;claim 2;drop;call 2;correct 2 3")
                .split(';');
        const std::string old = dataBytes("match/snowball.bingo");
        Host expected(Session(readMatchBytes(old)), seededRandom(1));
        const auto withoutClock = [](Match match) {
            DeskState desk = match.desk();
            desk.intervalEnd = {};
            match.setDesk(desk);
            return match;
        };
        std::vector<Match> states{withoutClock(expected.session().match())};
        for (const QByteArray& line : lines) {
            std::ignore = answerLine(line.toStdString(), expected);
            states.push_back(withoutClock(expected.session().match()));
        }

        const RandomSource random = seededRandom(3);
        for (int round = 0; round < 200; ++round) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("night.bingo");
            writeBytes(path, old);
            HostProcess host(path);
            qsizetype answered = round % lines.size();
            for (const QByteArray& line : lines.first(answered))
                host.ask(line);
            host.tell(lines.sliced(answered).join('\n'));
            std::this_thread::sleep_for(std::chrono::microseconds(randomBelow(4000, random)));
            answered += host.kill();

            const Match found = withoutClock(Session::open(path.toStdString()).match());
            QVERIFY2(found == states[answered] || (answered < lines.size() && found == states[answered + 1]),
                     qPrintable(QString::number(round)));
        }
    }
};

const Suite<HostTest> suite;

} // namespace host_test

#include "host_test.moc"
