#include "core/desk/room_words.h"
#include "core/edit/call_edits.h"
#include "core/io/pattern_text.h"
#include "core/model/life.h"
#include "core/model/limits.h"
#include "core/platform/paths.h"
#include "core/report/night_report.h"
#include "core/store/backups.h"
#include "core/store/session.h"
#include "core/words/paper.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QTemporaryDir>

#ifndef Q_OS_WIN
#include "core/audit/ticks.h"
#include "tests/support/suite.h"

#include <sys/stat.h>
#include <unistd.h>
#endif

namespace store_files_test {

using namespace bingo;
using namespace bingo::test;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

void callNext(Session& session, PrizeIndex game = 0)
{
    const NumberSet called(session.match().callsOf(game));
    int number = 1;
    while (called.contains(Ball(number)))
        ++number;
    session.perform(edits::call(session.match(), game, {Ball(number)}), {LogKind::Call, game});
}

} // namespace

/// What people do with match files, old and new.
class StoreFilesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    fs::path m_path;

    [[nodiscard]] fs::path beside(const char* name) const { return m_path.parent_path() / name; }
    [[nodiscard]] QStringList files() const { return QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden); }

    /// Writes into the file that is there, as cp does.
    void put(std::string_view bytes, const char* suffix = "") const
    {
        writeBytes(QString::fromStdString(utf8Of(m_path) + suffix), bytes);
    }

    [[nodiscard]] Session openNight() const
    {
        put(writeMatchBytes(startRecord(sampleNight(), "test")));
        return Session::open(m_path);
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>(
            QDir::tempPath() + (isWindows ? "/100% odd #é 日本-XXXXXX" : "/100% odd? #é 日本-XXXXXX"));
        m_path = pathFromUtf8(m_folder->filePath("night.bingo").toStdString());
    }

    void everyVersionOpensWhole_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("1") << "match/version-1";
        QTest::newRow("2") << "match/version-2";
        QTest::newRow("3") << "match/version-3";
    }

    void everyVersionOpensWhole()
    {
        QFETCH(const QString, name);
        put(dataBytes(name + ".bingo"));
        const Session session = Session::open(m_path);
        QCOMPARE(nightReport(session.match(), session.log()), dataBytes(name + ".expected"));
        QVERIFY(session.match().houseRules().claimNeedsLastCall);
        QCOMPARE(session.match().deck(1)->hand(0).seed, 5U);
    }

    void versionTwoKeepsLivesHoldersAndTheBallOfAClaim()
    {
        const Match match = readMatchBytes(dataBytes("match/version-2.bingo")).match;
        QCOMPARE(lifeOf(match, 0), Life::Finished);
        QCOMPARE(lifeOf(match, 1), Life::Running);
        QCOMPARE(match.stageOf(1).cards.holders.of(0), "Table Ł");
        QCOMPARE(match.prize(1).claims.back(), (Claim{CardIndex{0}, 11, true, Ball(2), true}));
    }

    void versionTwoKeepsItsNotes()
    {
        const Match match = readMatchBytes(dataBytes("match/version-2-notes.bingo")).match;
        QCOMPARE(tickedGoals(ticksOf(match, 0)), std::vector<Goal>{parsePattern("four-corners")});
        QCOMPARE(match.checkOf(0), (Check{.unticked = {parsePattern("any-line"), parsePattern("two-lines")},
                                          .pulled = IndexSet::of(5),
                                          .toReprint = IndexSet::range(1, 3)}));
        QCOMPARE(match.job(), Job::Night);
        QCOMPARE(match.event(), (Event{"Spring fair", Picture("iVBORw0KGgo=")}));
        QVERIFY(match.houseRules().skipsUnusedColumns);
        QCOMPARE(match.desk().live, PrizeId{3});
        const PrizeIndex live = required(match.indexOf(PrizeId{3}));
        QCOMPARE(match.stageOf(live).intervalMinutes, 10);
        QCOMPARE(match.prize(live).bonus, (Bonus{20, {.thing = "A cake"}}));
    }

    void versionThreeKeepsItsTicks()
    {
        QCOMPARE(readMatchBytes(dataBytes("match/version-3.bingo")).match.checkOf(0),
                 (Check{.added = {parsePattern("four-corners"), parsePattern("coverall")},
                        .unticked = {parsePattern("two-lines"), parsePattern("coverall")},
                        .rules = {.partsSharedWays = true, .isPerHolder = true}}));
    }

    void versionThreeKeepsADraftsTextItsMistakeAndItsFile()
    {
        const Match match = readMatchBytes(dataBytes("match/version-3-draft.bingo")).match;
        const std::string good = "B Linda  5\n\nM Ruby 200\nG 1 2 3\n";
        QVERIFY(match.source());
        QCOMPARE(*match.source(), (SourceText{TextKind::Script, good, good + "D Lily\n"}));
        QCOMPARE(required(match.sourceFile()), (SourceFile{"Games/week 1.txt", "windows-1252", 4'000'000'000U, 1}));
        QCOMPARE(match.callsOf(0), callsOf("1 2 3"));
    }

    void versionThreeKeepsAWordGameItsDesignAndWhatWasPrinted()
    {
        const Match match = readMatchBytes(dataBytes("match/version-3-words.bingo")).match;
        QVERIFY(match.wordGame());
        const WordGame& game = *match.wordGame();
        QCOMPARE(game.list.at(2), (WordRow{.answer = "56", .clue = "7 × 8", .isUsed = false}));
        QVERIFY(!game.list.back().picture.empty());
        QCOMPARE(game.names, (std::vector<std::string>{"Zoë", "Łukasz", "Mia"}));
        QCOMPARE(match.deckOf(2).format().items().front().clues, (std::vector<std::string>{"2 × 6", "3 × 4"}));
        QCOMPARE(words::cue(Ball(1), match.cageAsCalled(0)), "3 × 4");
        QCOMPARE(printingLeftOf(match).cards, std::vector(3, IndexSet::of(2)));
        const Design design = required(match.event().design);
        QCOMPARE(design.name, "winter");
        QCOMPARE(design.letters, (std::vector<std::string>{"S", "U", "M"}));
    }

    void upgradingVersionTwoKeepsItsTicksAndTheOldFile()
    {
        const std::string old = dataBytes("match/version-2-notes.bingo");
        put(old);
        Session::open(m_path).perform({change::SetHouseRules{{true}}}, {});
        QVERIFY(!Session::open(m_path).needsUpgrade());
        QCOMPARE(readMatchFile(m_path).match.checks(), readMatchBytes(old).match.checks());
        QVERIFY(readFile(beside("night.bingo.version-2")) == old);
    }

    void theFirstEditUpgradesAndKeepsTheOldFileOnce()
    {
        const std::string old = dataBytes("match/night.bingo");
        put(old);
        const MatchRecord before = Session::open(m_path).record();
        QVERIFY(readFile(m_path) == old);
        QCOMPARE(files(), QStringList{"night.bingo"});
        {
            Session session = Session::open(m_path);
            QVERIFY(session.needsUpgrade());
            session.perform(session.perform({change::SetHouseRules{{true}}}, {}), {LogKind::Undo});
            QVERIFY(!session.needsUpgrade());
            QCOMPARE(readMatchFile(m_path).match, before.match);
            QCOMPARE(readMatchFile(m_path).log, session.log());
        }
        put(dataBytes("match/slips.bingo"));
        Session::open(m_path).perform({change::SetHouseRules{{true}}}, {});
        QCOMPARE(files(), (QStringList{"night.bingo", "night.bingo.version-1"}));
        QVERIFY(readFile(beside("night.bingo.version-1")) == old);
    }

    void versionOneGamesAreFinishedButTheOneLastCalledIn()
    {
        const MatchRecord record = readMatchBytes(dataBytes("match/slips.bingo"));
        const auto lastCall = std::ranges::find(record.log.rbegin(), record.log.rend(), LogKind::Call, &LogEntry::kind);
        const std::vector<Life> lives = livesOf(record.match);
        QCOMPARE(lives[lastCall->gameNumber - 1], Life::Running);
        QCOMPARE(std::ranges::count(lives, Life::Running), 1);
        QCOMPARE(lives.front(), Life::Finished);
    }

    void aKilledVersionOneEditorsLogIsUsed()
    {
        put(dataBytes("match/killed/night.bingo"));
        QCOMPARE(readMatchFile(m_path).match.callsOf(0), Calls());
        put(dataBytes("match/killed/night.bingo-wal"), "-wal");
        QCOMPARE(readMatchFile(m_path).match.callsOf(0), callsOf("23 69 73"));
        QCOMPARE(files(), (QStringList{"night.bingo", "night.bingo-wal"}));

        Session session = Session::open(m_path);
        QCOMPARE(readMatchBytes(readFile(m_path)), session.record());
        callNext(session);
        QCOMPARE(readMatchFile(m_path).match.callsOf(0), callsOf("23 69 73 1"));
        QCOMPARE(readMatchFile(beside("night.bingo.version-1")).match.callsOf(0), callsOf("23 69 73"));
    }

    void anOldLogIsNotReplayedOntoABackup_data()
    {
        QTest::addColumn<bool>("copiedWhileOpen");
        QTest::newRow("closed") << false;
        QTest::newRow("open") << true;
    }

    void anOldLogIsNotReplayedOntoABackup()
    {
        QFETCH(const bool, copiedWhileOpen);
        std::string backup = dataBytes("match/stale-log/night.bingo");
        backup[18] = backup[19] = copiedWhileOpen ? '\2' : '\1';
        put(backup);
        put(dataBytes("match/stale-log/night.bingo-wal"), "-wal");

        const Session session = Session::open(m_path);
        QCOMPARE(session.match().callsOf(0).size(), 30U);
        QCOMPARE(session.match().callsOf(1).size(), 21U);
        QCOMPARE(session.record(), readMatchBytes(backup));
        QVERIFY(readFile(m_path) == backup);
        QVERIFY(readFile(session.strayLog()) == dataBytes("match/stale-log/night.bingo-wal"));
        QVERIFY(!fs::exists(beside("night.bingo-wal")));
    }

    void aCopyOfAnOpenFileHoldsEveryEdit()
    {
        Session session = openNight();
        for (int call = 0; call < 30; ++call) {
            callNext(session);
            QCOMPARE(readMatchBytes(readFile(m_path)), session.record());
        }
        QCOMPARE(files(), (QStringList{"night.bingo", "night.bingo-lock"}));
    }

    void aDeletedFileIsNoticedAndWrittenAgain()
    {
        Session session = openNight();
        callNext(session);
        fs::remove(m_path);
        session.checkFile();
        QCOMPARE(session.storage(), Storage::NotSaved);
        session.save();
        QCOMPARE(session.storage(), Storage::Saved);
        QCOMPARE(readMatchFile(m_path), session.record());
    }

    void whatAnotherWroteIsNeverWrittenOver_data()
    {
        QTest::addColumn<QByteArray>("other");
        QTest::newRow("a match") << QByteArray::fromStdString(writeMatchBytes({sampleScript()}));
        QTest::newRow("an old match") << QByteArray::fromStdString(dataBytes("match/night.bingo"));
        QTest::newRow("a letter") << QByteArray("Dear all");
    }

    void whatAnotherWroteIsNeverWrittenOver()
    {
        QFETCH(const QByteArray, other);
        Session session = openNight();
        put(other.toStdString());
        callNext(session);
        QCOMPARE(session.storage(), Storage::NotSaved);
        QVERIFY_THROWS_EXCEPTION(FileReplaced, session.save());
        QVERIFY(readFile(m_path) == other.toStdString());
    }

    void aReplacementOfTheSameSizeAndTimeIsNoticed()
    {
        Session session = openNight();
        const std::string earlier = readFile(m_path);
        callNext(session);
        const auto time = fs::last_write_time(m_path);
        put(earlier);
        fs::last_write_time(m_path, time);
        session.checkFile();
        QCOMPARE(session.storage(), Storage::NotSaved);
    }

    void aTouchedFileOrALostLockStopsNothing()
    {
        Session session = openNight();
        fs::last_write_time(m_path, fs::last_write_time(m_path) - 1h);
        // Windows refuses.
        std::ignore = QFile::remove(m_folder->filePath("night.bingo-lock"));
        callNext(session);
        QCOMPARE(session.storage(), Storage::Saved);
        QVERIFY(FileLock::isHeld(m_path));
    }

    void aReadOnlyFileOrFolderOpensForViewing_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("file") << "night.bingo";
        // On Windows the mark protects no folder.
        if (!isWindows)
            QTest::newRow("folder") << ".";
    }

    void aReadOnlyFileOrFolderOpensForViewing()
    {
        QFETCH(const QString, name);
        put(dataBytes("match/killed/night.bingo"));
        put(dataBytes("match/killed/night.bingo-wal"), "-wal");
        const fs::path locked = pathFromUtf8(m_folder->filePath(name).toStdString());
        fs::permissions(locked, fs::perms::owner_read | fs::perms::owner_exec);
        Session session = Session::open(m_path);
        QCOMPARE(session.storage(), Storage::ViewOnly);
        BINGO_CONTAINS(errorOf([&] { callNext(session); }), "read-only");

        const QTemporaryDir elsewhere;
        session.saveAs(pathFromUtf8(elsewhere.filePath("copy.bingo").toStdString()));
        QCOMPARE(readMatchFile(session.path()).match.callsOf(0), callsOf("23 69 73"));
        QCOMPARE(files(), (QStringList{"night.bingo", "night.bingo-wal"}));
        fs::permissions(locked, fs::perms::owner_all);
    }

    void aNameInAnyScriptIsKept()
    {
        const QString name = "Łódź 日本.bingo";
        const Backups backups(beside("backups"));
        Session session({sampleNight()});
        session.saveAs(pathFromUtf8(m_folder->filePath(name).toStdString()));
        callNext(session);
        backups.keep(session.path(), session.log());
        QCOMPARE(files(), (QStringList{name, name + "-lock"}));
        QCOMPARE(readMatchBytes(bytesOf(m_folder->filePath(name))), session.record());
        QCOMPARE(backups.all().at(0).original, session.path());
    }

    void savingKeepsTheOwnerAndFollowsALink()
    {
#ifdef Q_OS_WIN
        QSKIP("A file has the rights of its folder.");
#else
        put(dataBytes("match/night.bingo"));
        // Only root can give a file away.
        const uid_t owner = geteuid() == 0 ? 1234 : geteuid();
        QCOMPARE(chown(m_path.c_str(), owner, getegid()), 0);
        QCOMPARE(chmod(m_path.c_str(), 0640), 0);
        fs::create_symlink("night.bingo", beside("link.bingo"));
        Session::open(beside("link.bingo")).perform({change::SetHouseRules{{true}}}, {});
        Session({sampleScript()}).saveAs(beside("link.bingo"));

        QVERIFY(fs::is_symlink(beside("link.bingo")));
        QCOMPARE(readMatchFile(m_path).match, sampleScript());
        for (const char* name : {"night.bingo", "night.bingo.version-1"}) {
            struct stat status{};
            QCOMPARE(stat(beside(name).c_str(), &status), 0);
            QCOMPARE(status.st_uid, owner);
            QCOMPARE(status.st_mode & 0777, beside(name) == m_path ? 0640U : 0440U);
        }
        fs::remove(m_path);
        Session({sampleNight()}).saveAs(beside("link.bingo"));
        QCOMPARE(readMatchFile(m_path).match, sampleNight());
#endif
    }

    void theSizeLimitIsNamed()
    {
        Session session = openNight();
        const MatchRecord before = session.record();
        session.perform({}, {.text = std::string(limits::fileBytes, 'x')});
        QCOMPARE(session.storage(), Storage::NotSaved);
        BINGO_CONTAINS(QString::fromStdString(session.problem()), "limit of 256 MiB");
        QCOMPARE(readMatchBytes(readFile(m_path)), before);
    }

    void backupsAreTheFirstTheNewestAndOneOfEachEarlierDay()
    {
        const Backups backups(beside("backups"));
        Session session = openNight();
        const std::chrono::sys_days firstDay = 2026y / 3 / 1;
        for (int day = 0; day < 6; ++day) {
            for (const auto hour : {10h, 12h, 14h}) {
                callNext(session);
                fs::last_write_time(m_path, std::chrono::file_clock::from_sys(LogTime(firstDay + day * 24h + hour)));
                backups.keep(m_path, session.log());
                backups.keep(m_path, session.log());
            }
        }
        std::vector<std::size_t> calls;
        for (const Backup& backup : backups.of(m_path))
            calls.push_back(readMatchFile(backup.file).match.callsOf(0).size());
        QCOMPARE(calls, (std::vector<std::size_t>{18, 17, 16, 15, 14, 12, 9, 6, 1}));
        QCOMPARE(backups.all().front().time, firstDay + 5 * 24h + 14h);
        QCOMPARE(backups.all().front().original, session.path());

        // Another match of the same name pushes none of them out.
        for (int copy = 0; copy < 9; ++copy) {
            fs::last_write_time(m_path, fs::last_write_time(m_path) + 1h);
            backups.keep(m_path, {});
        }
        QCOMPARE(std::ranges::count(backups.of(m_path), session.log().front().time, &Backup::begun), 9);
        backups.forget(m_path);
        QVERIFY(backups.all().empty());
    }

    void theFullestBackupOutlastsAnOlderCopyPutInItsPlace()
    {
        const Backups backups(beside("backups"));
        auto time = fs::file_time_type::clock::now();
        const auto playOn = [&](int calls) {
            Session session = Session::open(m_path);
            for (int call = 0; call < calls; ++call) {
                callNext(session);
                fs::last_write_time(m_path, time += 1s);
                backups.keep(m_path, session.log());
            }
            return session.record();
        };
        std::ignore = openNight();
        const std::string early = readFile(m_path);
        const MatchRecord night = playOn(10);
        put(early);
        playOn(20);
        QVERIFY(std::ranges::any_of(backups.of(m_path),
                                    [&night](const Backup& backup) { return readMatchFile(backup.file) == night; }));
    }
};

const Suite<StoreFilesTest> suite;

} // namespace store_files_test

#include "store_files_test.moc"
