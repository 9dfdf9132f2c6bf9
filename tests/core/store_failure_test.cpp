#include "core/edit/call_edits.h"
#include "core/store/session.h"
#include "tests/support/failing_writes.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_edits.h"
#include "tests/support/suite.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <thread>

namespace store_failure_test {

using namespace bingo;
using namespace bingo::test;

namespace {

void call(Session& session, std::string_view balls)
{
    session.perform(edits::call(session.match(), 0, callsOf(balls)), {LogKind::Call});
}

QString doomedEditor()
{
    return QCoreApplication::applicationDirPath() + "/doomed_editor";
}

void runToItsDeath(const QString& role, const std::string& path)
{
    QCOMPARE(QProcess::execute(doomedEditor(), {role, QString::fromStdString(path)}), 0);
}

/// It looks without a pause, since what follows the file's appearing takes only a moment.
bool appearsInTime(const std::string& path)
{
    const QDeadlineTimer deadline(std::chrono::seconds(30));
    while (!std::filesystem::exists(path) && !deadline.hasExpired())
        std::this_thread::yield();
    return std::filesystem::exists(path);
}

/// Another process, which edits without end.
class Writer {
public:
    Writer(const std::string& path, std::uint32_t firstSeed)
    {
        m_process.start(doomedEditor(), {"--write", QString::fromStdString(path), QString::number(firstSeed)});
        if (!awaitMark())
            throw std::runtime_error("no process");
    }
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;
    ~Writer() { kill(); }

    bool awaitStep()
    {
        const bool acknowledged = awaitMark();
        m_steps += acknowledged ? 1 : 0;
        return acknowledged;
    }

    /// Whether it was still running.
    bool kill()
    {
        m_process.kill();
        m_process.waitForFinished();
        m_steps += m_process.readAll().size();
        return m_process.exitStatus() == QProcess::CrashExit;
    }

    [[nodiscard]] std::size_t acknowledgedSteps() const { return m_steps; }

private:
    bool awaitMark()
    {
        return (m_process.bytesAvailable() > 0 || m_process.waitForReadyRead()) && m_process.getChar(nullptr);
    }

    QProcess m_process;
    std::size_t m_steps = 0;
};

} // namespace

class StoreFailureTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::string m_path;

    void killInALargeEdit()
    {
        runToItsDeath("--large-edit", m_path);
        QVERIFY(std::filesystem::exists(m_path + "-journal"));
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_path = m_folder->filePath("night.bingo").toStdString();
        writeFileAtomically(m_path, writeMatchBytes({sampleNight()}));
    }

    void aKilledWriterLosesNothingThatItAcknowledged()
    {
        const RandomSource random = seededRandom(8);
        std::size_t allSteps = 0;
        int killsInUpgrade = 0;
        for (std::uint32_t round = 0; round < 200; ++round) {
            // One writer in four starts on a version 1 file, so some are killed while upgrading.
            const bool upgrades = round % 4 == 0;
            if (upgrades) {
                init();
                for (const char* suffix : {"", "-wal"})
                    writeFileAtomically(m_path + suffix, dataBytes(QString("match/killed/night.bingo") + suffix));
            }
            // Each writer starts from what the last kill left, so some are killed while recovering.
            const MatchRecord before = readMatchFile(m_path);
            Writer writer(m_path, round * 100'000);
            for (std::uint32_t steps = upgrades ? 0 : randomBelow(4, random) * randomBelow(6, random); steps > 0;
                 --steps)
                QVERIFY(writer.awaitStep());
            const bool aimsAtUpgrade = round % 8 == 0;
            QVERIFY(!aimsAtUpgrade || appearsInTime(m_path + ".version-1"));
            // The first of those are killed at once, so that some hit the upgrade however fast the disk is.
            std::this_thread::sleep_for(
                std::chrono::microseconds(randomBelow(aimsAtUpgrade ? 1 + round * round / 6 : 6000, random)));
            QVERIFY(writer.kill());

            const MatchRecord after = round % 3 == 0 ? Session::open(m_path).record() : readMatchFile(m_path);
            const std::size_t stored = after.log.size() - before.log.size();
            QVERIFY(stored == writer.acknowledgedSteps() || stored == writer.acknowledgedSteps() + 1);
            Session expected(before);
            RandomEditor editor(expected);
            for (std::uint32_t seed = round * 100'000; expected.log().size() < after.log.size(); ++seed)
                editor.step(seed);
            QCOMPARE(after.match, expected.match());
            allSteps += stored;
            killsInUpgrade += upgrades && stored == 0 && std::filesystem::exists(m_path + ".version-1") ? 1 : 0;
        }
        QVERIFY(allSteps > 300);
        QVERIFY2(killsInUpgrade > 0, "no kill came between keeping the old file and the first commit");
        std::ignore = Session::open(m_path);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden),
                 (QStringList{"night.bingo", "night.bingo.version-1"}));
    }

    void aSecondProcessMayReadButNotEdit()
    {
        Writer writer(m_path, 0);
        QVERIFY(writer.awaitStep());
        Session second = Session::open(m_path);
        QCOMPARE(second.storage(), Storage::ViewOnly);
        BINGO_CONTAINS(errorOf([&] { second.perform({change::SetCalls{0, {}}}, {}); }), "open in another window");
        BINGO_CONTAINS(errorOf([&] { second.saveAs(m_path); }), "open in another window");
        BINGO_CONTAINS(errorOf([&] { exportFile(m_path, "text"); }), "open in a window");
        for (int look = 0; look < 100; ++look) {
            QVERIFY(writer.awaitStep());
            QVERIFY(readMatchFile(m_path).log.size() >= writer.acknowledgedSteps());
        }
        QVERIFY(writer.kill());
        QCOMPARE(Session::open(m_path).storage(), Storage::Saved);
    }

    void theGameGoesOnWhenAWriteFails()
    {
        Session session = Session::open(m_path);
        call(session, "1");
        {
            const FailingWrites failing(m_path);
            call(session, "2");
        }
        QCOMPARE(session.storage(), Storage::NotSaved);
        BINGO_CONTAINS(QString::fromStdString(session.problem()), isWindows ? "read-only" : "full");
        call(session, "3");
        QCOMPARE(session.storage(), Storage::NotSaved);
        QCOMPARE(session.match().callsOf(0), callsOf("1-3"));
        QCOMPARE(readMatchFile(m_path).match.callsOf(0), callsOf("1"));

        session.save();
        call(session, "4");
        QCOMPARE(session.storage(), Storage::Saved);
        QCOMPARE(readMatchFile(m_path), session.record());
    }

    void aRemovedDriveIsNoticed()
    {
        BINGO_SKIP_ON_WINDOWS("The lock cannot be deleted while it is held.");
        Session session = Session::open(m_path);
        call(session, "1");
        QVERIFY(m_folder->remove());
        call(session, "2");
        QCOMPARE(session.storage(), Storage::NotSaved);
    }

    void aFailedSaveOrExportLeavesTheOldFile()
    {
        const std::string old = readFile(m_path);
        QString exportError;
        QString saveError;
        {
            const FailingWrites failing(m_path, 5000);
            exportError = errorOf([&] { exportFile(m_path, std::string(9000, 'x')); });
            saveError = errorOf([&] { Session({sampleScript()}).saveAs(m_path); });
        }
        BINGO_CONTAINS(exportError, isWindows ? "another program has it open" : "cannot write");
        BINGO_CONTAINS(saveError, isWindows ? "another program has it open" : "full");
        QVERIFY(readFile(m_path) == old);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden), QStringList{"night.bingo"});
    }

    void aCopyMadeAfterAKillHoldsEveryEdit()
    {
        runToItsDeath("--thirty-calls", m_path);
        QCOMPARE(readMatchBytes(readFile(m_path)).match.callsOf(0), callsOf("1-30"));
    }

    void aHalfWrittenEditIsTakenBack()
    {
        killInALargeEdit();
        QVERIFY_THROWS_EXCEPTION(StoreError, std::ignore = readMatchBytes(readFile(m_path)));
        QCOMPARE(readMatchFile(m_path), MatchRecord{sampleNight()});
        QCOMPARE(Session::open(m_path).storage(), Storage::Saved);
        QCOMPARE(readMatchBytes(readFile(m_path)), MatchRecord{sampleNight()});
    }

    void aBackupCopiedOverAfterAKillStaysWhole()
    {
        killInALargeEdit();
        const std::string backup = writeMatchBytes({sampleScript()});
        writeBytes(QString::fromStdString(m_path), backup);
        Session session = Session::open(m_path);
        QVERIFY(readFile(m_path) == backup);
        session.perform({change::SetHouseRules{{true}}}, {});
        QCOMPARE(readMatchFile(m_path), session.record());
    }

    void callsOfASecondProcessAreNotWrittenOver()
    {
        Session session = Session::open(m_path);
        {
            const FailingWrites failing(m_path);
            call(session, "2");
        }
        Writer second(m_path, 0);
        QVERIFY(second.awaitStep());
        BINGO_CONTAINS(errorOf([&] { session.save(); }), "open in another window");
        QVERIFY(second.kill());
        const MatchRecord theirs = readMatchFile(m_path);
        QVERIFY_THROWS_EXCEPTION(FileReplaced, session.save());
        QCOMPARE(readMatchFile(m_path), theirs);
    }

    /// A file dialog opens and closes every file in its folder, which drops any POSIX lock of the process on it.
    void theCommandLineReadsWhileTheEditorLooksAtItsFolder()
    {
        Session session = Session::open(m_path);
        RandomEditor editor(session);
        std::uint32_t seed = 0;
        for (int look = 0; look < 20; ++look) {
            QProcess reader;
            reader.start(qEnvironmentVariable("BINGO_CLI"), {"play", QString::fromStdString(m_path)});
            do {
                editor.step(++seed);
                for (const QFileInfo& file : QDir(m_folder->path()).entryInfoList(QDir::Files))
                    std::ignore = bytesOf(file.filePath());
            } while (!reader.waitForFinished(5) && reader.state() != QProcess::NotRunning);
            QCOMPARE(reader.readAllStandardError(), "");
            QCOMPARE(reader.exitCode(), 0);
        }
        QCOMPARE(session.storage(), Storage::Saved);
        QCOMPARE(readMatchFile(m_path), session.record());
    }
};

const Suite<StoreFailureTest> suite;

} // namespace store_failure_test

#include "store_failure_test.moc"
