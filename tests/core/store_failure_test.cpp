#include "core/edit/call_edits.h"
#include "core/store/session.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_edits.h"

#include <QDir>
#include <QTemporaryDir>

#include <sys/wait.h>
#include <unistd.h>

#include <thread>

using namespace bingo;
using namespace bingo::test;

namespace {

/// Another process, which edits a match without end and acknowledges each step once it is committed.
class Writer {
public:
    Writer(const std::string& path, std::uint32_t firstSeed)
    {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0)
            throw std::runtime_error("no pipe");
        m_acknowledgements = FileDescriptor(ends[0]);
        const FileDescriptor writeEnd(ends[1]);
        m_process = fork();
        if (m_process < 0)
            throw std::runtime_error("no process");
        if (m_process > 0)
            return;
        m_acknowledgements = FileDescriptor();
        Session session = Session::open(path);
        RandomEditor editor(session);
        for (std::uint32_t seed = firstSeed; session.storage() == Storage::Saved; ++seed) {
            if (editor.step(seed) && session.storage() == Storage::Saved && write(writeEnd.get(), "+", 1) != 1)
                break;
        }
        _exit(1);
    }
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;
    ~Writer() { kill(); }

    bool awaitStep()
    {
        char mark = 0;
        const bool acknowledged = read(m_acknowledgements.get(), &mark, 1) == 1;
        m_steps += acknowledged ? 1 : 0;
        return acknowledged;
    }

    /// Whether it was still running.
    bool kill()
    {
        if (m_process <= 0)
            return false;
        int status = 0;
        ::kill(m_process, SIGKILL);
        waitpid(std::exchange(m_process, 0), &status, 0);
        while (awaitStep()) {
        }
        return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
    }

    [[nodiscard]] std::size_t acknowledgedSteps() const { return m_steps; }

private:
    pid_t m_process = 0;
    FileDescriptor m_acknowledgements;
    std::size_t m_steps = 0;
};

void call(Session& session, std::string_view balls)
{
    session.perform(edits::call(session.match(), 0, callsOf(balls)), {LogKind::Call});
}

} // namespace

class StoreFailureTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::string m_path;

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
        for (std::uint32_t round = 0; round < 200; ++round) {
            if (round % 10 == 0)
                Session({sampleNight()}).saveAs(m_path);
            // Each writer starts from what the last kill left, so some are killed while recovering.
            const MatchRecord before = readMatchFile(m_path);
            Writer writer(m_path, round * 100'000);
            for (std::uint32_t steps = randomBelow(4, random) * randomBelow(6, random); steps > 0; --steps)
                QVERIFY(writer.awaitStep());
            std::this_thread::sleep_for(std::chrono::microseconds(randomBelow(6000, random)));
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
        }
        QVERIFY(allSteps > 400);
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
        for (int look = 0; look < 10; ++look) {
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
            const FileSizeLimit full(1);
            call(session, "2");
        }
        QCOMPARE(session.storage(), Storage::NotSaved);
        BINGO_CONTAINS(QString::fromStdString(session.problem()), "full");
        call(session, "3");
        QCOMPARE(session.storage(), Storage::NotSaved);
        QCOMPARE(session.match().callsOf(0), callsOf("1-3"));
        QCOMPARE(readMatchFile(m_path).match.callsOf(0), callsOf("1"));

        session.saveAs(m_path);
        call(session, "4");
        QCOMPARE(session.storage(), Storage::Saved);
        QCOMPARE(readMatchFile(m_path), session.record());
    }

    void aRemovedDriveIsNoticed()
    {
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
            const FileSizeLimit full(5000);
            exportError = errorOf([&] { exportFile(m_path, std::string(9000, 'x')); });
            saveError = errorOf([&] { Session({sampleScript()}).saveAs(m_path); });
        }
        BINGO_CONTAINS(exportError, "cannot write");
        BINGO_CONTAINS(saveError, "full");
        QVERIFY(readFile(m_path) == old);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden), QStringList{"night.bingo"});
    }

    void aStaleWriteAheadLogNeverMeetsANewFile()
    {
        Writer writer(m_path, 0);
        QVERIFY(writer.awaitStep() && writer.kill());
        exportFile(m_path, writeMatchBytes({sampleScript()}));
        QCOMPARE(readMatchFile(m_path), MatchRecord{sampleScript()});
    }
};

QTEST_APPLESS_MAIN(StoreFailureTest)
#include "store_failure_test.moc"
