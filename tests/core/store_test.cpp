#include "core/edit/call_edits.h"
#include "core/report/night_report.h"
#include "core/store/session.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_edits.h"

#include <QDir>
#include <QTemporaryDir>

#include <rapidcheck.h>
#include <sqlite3.h>

using namespace bingo;
using namespace bingo::test;
using Cause = StoreError::Cause;

namespace {

std::string busyMatchBytes()
{
    Session session(startRecord(sampleScript(), "test"));
    RandomEditor editor(session);
    for (std::uint32_t seed = 0; seed < 120; ++seed)
        editor.step(seed);
    return writeMatchBytes(session.record());
}

/// Nothing if the file opens.
std::optional<Cause> causeOfRefusing(const QString& path)
{
    try {
        std::ignore = Session::open(path.toStdString());
        return std::nullopt;
    } catch (const StoreError& error) {
        return error.cause();
    }
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    [[nodiscard]] QString path() const { return m_folder->filePath("night.bingo"); }
    [[nodiscard]] QStringList files() const { return QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden); }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void theFileEqualsTheMatchAfterAnyEdits()
    {
        QVERIFY(rc::check([this](const std::vector<std::uint32_t>& steps) {
            auto session = std::make_unique<Session>(startRecord(sampleScript(), "test"));
            session->saveAs(path().toStdString());
            RandomEditor editor(*session);
            for (const std::uint32_t step : steps)
                editor.step(step);
            RC_ASSERT(session->storage() == Storage::Saved);
            RC_ASSERT(readMatchFile(path().toStdString()) == session->record());

            const Log before = session->log();
            editor.undoAll();
            RC_ASSERT(session->match() == sampleScript());
            RC_ASSERT(std::equal(before.begin(), before.end(), session->log().begin()));
            const MatchRecord last = session->record();
            session.reset();
            RC_ASSERT(Session::open(path().toStdString()).record() == last);
        }));
        QCOMPARE(files(), QStringList{"night.bingo"});
    }

    void anEditCancelledHalfWayLeavesNoTrace()
    {
        Session session(startRecord(sampleNight(), "test"));
        session.saveAs(path().toStdString());
        const MatchRecord before = session.record();
        std::stop_source stop;
        const Task task(stop.get_token(), [&stop](double done) {
            if (done > 0)
                stop.request_stop();
        });
        const Edit edit{change::SetCalls{0, callsOf("7")},
                        change::AppendDeck{std::make_shared<const Deck>(dealHallDeck(9000, seededRandom(1)))}};
        QVERIFY_THROWS_EXCEPTION(Cancelled, session.perform(edit, {}, task));
        QCOMPARE(session.record(), before);

        session.perform(edits::call(session.match(), 0, callsOf("8")), {});
        QCOMPARE(session.storage(), Storage::Saved);
        QCOMPARE(readMatchFile(session.path()), session.record());
    }

    void versionOneStillOpens()
    {
        QFile::copy(dataPath("match/version-1.bingo"), path());
        QFile::setPermissions(path(), QFile::ReadOwner | QFile::WriteOwner);
        Session session = Session::open(path().toStdString());
        QCOMPARE(nightReport(session.match(), session.log()), dataBytes("match/version-1.expected"));
        QVERIFY(session.match().houseRules().claimNeedsLastCall);
        QCOMPARE(session.match().deck(1)->hand(0).seed, 5U);
        session.perform(edits::call(session.match(), 2, callsOf("75")), {});
        QCOMPARE(readMatchFile(path().toStdString()), session.record());
    }

    void theLogKeepsEveryBallThatLeftAGame()
    {
        Session session({sampleNight()});
        const Edit undo = session.perform(edits::call(session.match(), 0, callsOf("4 5")), {LogKind::Call});
        session.perform(edits::recall(session.match(), 0, Ball(4)), {LogKind::Recall});
        session.perform(undo, {LogKind::Undo});
        QCOMPARE(session.log().size(), 3U);
        QCOMPARE(session.log()[0].recalled, Calls());
        QCOMPARE(session.log()[1].recalled, callsOf("4"));
        QCOMPARE(session.log()[2].recalled, callsOf("5"));
    }

    void aCallWritesNoMoreInALargeMatch()
    {
        const auto bytesOfOneCall = [this](std::size_t size) {
            Match match = matchOf(deckOf(std::vector(size, sampleScript().deck(0)->hand(0)), 25), {});
            for (std::size_t game = 0; game < size; ++game)
                match.appendGame({});
            Session session({match});
            session.saveAs(path().toStdString());
            session.perform(edits::call(match, 0, callsOf("1")), {});
            return QFileInfo(path() + "-wal").size();
        };
        QVERIFY(bytesOfOneCall(20'000) <= 2 * bytesOfOneCall(1));
    }

    void aCutFileIsNamedAndNotTouched()
    {
        const std::string whole = busyMatchBytes();
        for (std::size_t size = 7; size < whole.size(); size += size < 120 ? 9 : 997) {
            writeBytes(path(), whole.substr(0, size));
            QCOMPARE(causeOfRefusing(path()), Cause::Cut);
            QCOMPARE(bytesOf(path()), whole.substr(0, size));
            QCOMPARE(files(), QStringList{"night.bingo"});
        }
    }

    void aFlippedBitGivesAnErrorOrAValidMatch()
    {
        const std::string whole = busyMatchBytes();
        const RandomSource random = seededRandom(7);
        int refusals = 0;
        for (int round = 0; round < 1500; ++round) {
            std::string bytes = whole;
            // Most of a small file is unused space, which is all zero.
            std::size_t at = 0;
            do
                at = randomBelow(static_cast<std::uint32_t>(round < 100 ? 100 : bytes.size()), random);
            while (bytes[at] == 0 && round >= 100);
            bytes[at] = static_cast<char>(bytes[at] ^ 1 << randomBelow(8, random));
            writeBytes(path(), bytes);
            try {
                const MatchRecord record = readMatchFile(path().toStdString());
                QCOMPARE(nightReport(readMatchBytes(writeMatchBytes(record)).match, record.log),
                         nightReport(record.match, record.log));
            } catch (const StoreError&) {
                ++refusals;
            }
            QVERIFY(bytesOf(path()) == bytes);
        }
        QVERIFY(refusals > 500);
    }

    void aTamperedFileIsNamed_data()
    {
        QTest::addColumn<QByteArray>("sql");
        QTest::addColumn<int>("cause");
        const auto add = [](const char* sql, Cause cause) {
            QTest::newRow(sql) << QByteArray(sql) << static_cast<int>(cause);
        };
        add("PRAGMA application_id = 7", Cause::Foreign);
        add("PRAGMA user_version = 2; CREATE TABLE future (x)", Cause::Newer);
        add("CREATE TRIGGER t AFTER INSERT ON log BEGIN DELETE FROM cards; END", Cause::Damaged);
        add("DROP TABLE claims", Cause::Damaged);
        add("DELETE FROM cards WHERE position = 4", Cause::Damaged);
        add("DELETE FROM games WHERE id = 2", Cause::Damaged);
        add("UPDATE games SET previous = id", Cause::Damaged);
        add("UPDATE games SET deck = 3", Cause::Damaged);
        add("UPDATE games SET in_play = '0-999999'", Cause::Damaged);
        add("UPDATE cards SET face = x'0101'", Cause::Damaged);
        add("UPDATE cards SET label = CAST(x'ff' AS TEXT)", Cause::Damaged);
        add("UPDATE calls SET balls = '1 1'", Cause::Damaged);
        add("UPDATE calls SET balls = '26'", Cause::Damaged);
        add("INSERT INTO claims VALUES (1, 0, 99, NULL, 1, 1)", Cause::Damaged);
    }

    void aTamperedFileIsNamed()
    {
        QFETCH(const QByteArray, sql);
        writeBytes(path(), writeMatchBytes({sampleScript()}));
        sqlite3* database = nullptr;
        sqlite3_open(qPrintable(path()), &database);
        QCOMPARE(sqlite3_exec(database, sql.constData(), nullptr, nullptr, nullptr), SQLITE_OK);
        sqlite3_close(database);

        const std::string before = bytesOf(path());
        QTEST(static_cast<int>(required(causeOfRefusing(path()))), "cause");
        QVERIFY(bytesOf(path()) == before);
    }

    void aReadOnlyFileOpensForViewing()
    {
        writeBytes(path(), writeMatchBytes({sampleScript()}));
        QFile::setPermissions(path(), QFile::ReadOwner);
        Session session = Session::open(path().toStdString());
        QCOMPARE(session.storage(), Storage::ViewOnly);
        BINGO_CONTAINS(errorOf([&] { session.perform({change::RemoveGame{0}}, {}); }), "read-only");
        QCOMPARE(files(), QStringList{"night.bingo"});
        session.saveAs(m_folder->filePath("copy.bingo").toStdString());
        QCOMPARE(session.storage(), Storage::Saved);
    }
};

QTEST_APPLESS_MAIN(StoreTest)
#include "store_test.moc"
