#include "core/edit/call_edits.h"
#include "tests/support/desk.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/suite.h"
#include "ui/parts/files/drafts.h"
#include "ui/parts/files/match_keeper.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace keeping_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

Calls callsIn(const QString& file)
{
    return readMatchBytes(bytesOf(file)).match.callsOf(0);
}

/// The file is "match.bingo".
void playNight(Desk& desk, const QString& calls)
{
    desk.openMatch(sampleNight());
    desk.call(calls);
}

/// Leaves "match.bingo" with the call 7, and a copy with 8, 9 and 10 besides.
void dieOnAFullDisk(Desk& desk)
{
    playNight(desk, "7");
    desk.trigger("save");
    {
        const FileSizeLimit full(0);
        desk.call("8");
    }
    desk.call("9");
    desk.call("10");
    desk.restart();
}

} // namespace

/// The window and what becomes of its file.
class KeepingTest : public QObject {
    Q_OBJECT

private slots:
    void saveWritesADeletedFileAgain()
    {
        Desk desk;
        playNight(desk, "1-30");
        QCOMPARE(callsIn(desk.path("match.bingo")), callsOf("1-30"));
        QVERIFY(QFile::remove(desk.path("match.bingo")));
        Desk::press(Qt::CTRL | Qt::Key_S);
        QVERIFY(desk.window().close());
        QCOMPARE(callsIn(desk.path("match.bingo")), callsOf("1-30"));
    }

    void closeAsksWhenTheFileIsGone()
    {
        Desk desk;
        playNight(desk, "7");
        QVERIFY(QFile::remove(desk.path("match.bingo")));
        QVERIFY(!desk.window().close());
        BINGO_CONTAINS(desk.prompts.detail, "moved or deleted");
        QVERIFY(desk.text("status").endsWith("NOT SAVED"));
    }

    void saveReplacesNothingThatThisWindowDidNotWrite_data()
    {
        QTest::addColumn<bool>("isSameMatch");
        QTest::newRow("another match") << false;
        QTest::newRow("calls of a second window") << true;
    }

    void saveReplacesNothingThatThisWindowDidNotWrite()
    {
        QFETCH(const bool, isSameMatch);
        Desk desk;
        playNight(desk, "7");
        const QString file = desk.path("match.bingo");
        {
            const FileSizeLimit full(1);
            desk.call("8");
        }
        if (isSameMatch) {
            Session second = Session::open(file.toStdString());
            second.perform(edits::call(second.match(), 0, callsOf("9")), {});
        } else {
            writeBytes(file, writeMatchBytes({sampleScript()}));
        }
        const std::string theirs = bytesOf(file);
        desk.click("retrySave");
        QCOMPARE(desk.prompts.asked, QStringList{"Something else has changed “match.bingo”"});
        desk.prompts.answers << "Save As…";
        desk.prompts.files << desk.path("mine.bingo");
        desk.trigger("save");
        QVERIFY(bytesOf(file) == theirs);
        QCOMPARE(callsIn(desk.path("mine.bingo")), callsOf("7 8"));
        desk.restart();
        QCOMPARE(drafts::resumable(), QStringList());
    }

    void callsMadeWhileNotSavedOutlastACrash()
    {
        Desk desk;
        playNight(desk, "7");
        writeBytes(desk.path("match.bingo"), writeMatchBytes({sampleNight()}));
        desk.call("8");
        QCOMPARE(drafts::resumable(), QStringList());
        desk.restart();
        QCOMPARE(drafts::titleOf(drafts::resumable().value(0)), "match (not saved)");
        QCOMPARE(callsIn(drafts::resumable().value(0)), callsOf("7 8"));
    }

    void theNewerCopyIsOfferedHoweverTheFileIsOpened_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"double click", "menu", "moved"})
            QTest::newRow(way) << way;
    }

    void theNewerCopyIsOfferedHoweverTheFileIsOpened()
    {
        QFETCH(const QString, way);
        Desk desk;
        dieOnAFullDisk(desk);
        const QString file = desk.path(way == "moved" ? "moved.bingo" : "match.bingo");
        QFile::rename(desk.path("match.bingo"), file);
        QCOMPARE(callsIn(file), callsOf("7"));

        desk.prompts.answers << "Use the Copy";
        if (way == "menu")
            desk.open(file);
        else
            desk.window().openFile(file);
        BINGO_CONTAINS(desk.prompts.detail, "3 changes that the file lacks");
        QCOMPARE(desk.document().calls(), callsOf("7-10"));
        QCOMPARE(callsIn(file), callsOf("7-10"));
        QVERIFY(desk.text("status").endsWith("Saved"));
        QCOMPARE(drafts::resumable(), QStringList());
    }

    void aCopyIsStillOfferedWhenTheFileHasGoneItsOwnWay()
    {
        Desk desk;
        dieOnAFullDisk(desk);
        const QString file = desk.path("match.bingo");
        desk.open(file);
        QCOMPARE(desk.document().calls(), callsOf("7"));
        BINGO_CONTAINS(desk.text("warningNoticeText"), "lacks some of your changes");
        desk.call("20");
        desk.restart();

        desk.prompts.answers << "Use the Copy";
        desk.open(file);
        BINGO_CONTAINS(desk.prompts.detail, "the file has 1 other change,");
        QCOMPARE(callsIn(file), callsOf("7-10"));
        QVERIFY(std::ranges::any_of(userBackups().all(), [](const Backup& backup) {
            return readMatchFile(backup.file).match.callsOf(0) == callsOf("7 20");
        }));
    }

    void theCopiesOfTwoCrashesAreBothOffered()
    {
        Desk desk;
        dieOnAFullDisk(desk);
        const QString file = desk.path("match.bingo");
        desk.open(file);
        {
            const FileSizeLimit full(0);
            desk.call("20");
        }
        desk.call("21");
        desk.restart();

        desk.prompts.answers << "Use the Copy";
        desk.open(file);
        QCOMPARE(desk.document().calls(), callsOf("7 20 21"));
        for (const char* step : {"Call B8", "Call B10", "Call I21"})
            BINGO_CONTAINS(desk.prompts.detail, step);
    }

    void aCopyThatIsNoLongerWantedCanBeDiscarded()
    {
        Desk desk;
        dieOnAFullDisk(desk);
        desk.open(desk.path("match.bingo"));
        desk.call("20");
        desk.prompts.answers << "Discard the Copy…" << "Discard";
        desk.open(desk.path("match.bingo"));
        QCOMPARE(desk.document().calls(), callsOf("7 20"));
        QCOMPARE(drafts::resumable(), QStringList());
        QVERIFY(!desk.find("warningNotice")->isVisible());
    }

    void aNewerCopyOutlastsADiskThatIsStillFull()
    {
        Desk desk;
        dieOnAFullDisk(desk);
        const QString file = desk.path("match.bingo");
        const auto useTheCopy = [&] {
            desk.prompts.answers << "Use the Copy";
            const FileSizeLimit full(5000);
            desk.open(file);
        };
        useTheCopy();
        desk.restart();
        QCOMPARE(callsIn(file), callsOf("7"));

        useTheCopy();
        QCOMPARE(desk.document().calls(), callsOf("7-10"));
        QVERIFY(desk.text("status").endsWith("NOT SAVED"));
        desk.click("retrySave");
        QCOMPARE(callsIn(file), callsOf("7-10"));
        desk.restart();
        QCOMPARE(drafts::resumable(), QStringList());
    }

    void anotherMatchOfThatNameIsOfferedNoCopy()
    {
        Desk desk;
        dieOnAFullDisk(desk);
        playNight(desk, "7");
        desk.trigger("closeMatch");
        desk.open(desk.path("match.bingo"));
        QCOMPARE(desk.prompts.asked, QStringList());
    }

    void aDiscardedMatchIsAmongTheBackups()
    {
        Desk desk;
        desk.openText("B Ann 5");
        desk.call("7");
        desk.prompts.answers << "Discard";
        desk.trigger("closeMatch");
        QCOMPARE(readMatchFile(userBackups().all().at(0).file).match.callsOf(0), callsOf("7"));
    }

    void aDamagedFileOffersWhatIsWholeAndIsLeftAlone()
    {
        Match match = sampleNight();
        applyEdit(match, {change::SetCalls{0, callsOf("11 22 33")}});
        std::string bytes = writeMatchBytes({match});
        bytes[bytes.find("11 22 33")] = '5';
        Desk desk;
        writeBytes(desk.path("night.bingo"), bytes);
        desk.prompts.answers << "Rescue the Rest";
        desk.open(desk.path("night.bingo"));
        BINGO_CONTAINS(desk.prompts.detail, "the calls of game 1 are lost");
        QCOMPARE(desk.text("warningNoticeText"), "Damage: the calls of game 1 are lost.");
        QCOMPARE(desk.window().windowTitle(), "night (rescued)");
        QCOMPARE(desk.document().match(), sampleNight());
        QVERIFY(bytesOf(desk.path("night.bingo")) == bytes);
    }

    void aBackupBringsBackAMatchThatWasWrittenOver()
    {
        Desk desk;
        playNight(desk, "1-5");
        desk.trigger("finishGame");
        desk.restart();
        writeBytes(desk.path("match.bingo"), "oops");
        desk.inDialog("restoreBackup", [](const Driver& dialog) {
            QTRY_COMPARE(dialog.text("contents"), "Cards: 6. Games: 1. Calls: 5. Last step: Finish game 1.");
            dialog.click("confirm");
        });
        QCOMPARE(desk.document().calls(), callsOf("1-5"));
        QCOMPARE(desk.window().windowTitle(), "match (restored)");
        QCOMPARE(bytesOf(desk.path("match.bingo")), "oops");
    }

    void saveAsBacksUpTheMatchThatItReplaces()
    {
        Desk desk;
        playNight(desk, "7");
        writeBytes(desk.path("other.bingo"), writeMatchBytes({sampleScript()}));
        desk.prompts.files << desk.path("other.bingo");
        desk.trigger("saveAs");
        QCOMPARE(readMatchFile(userBackups().of(desk.path("other.bingo").toStdString()).back().file).match,
                 sampleScript());
    }

    void aTitleWithAFullStopIsSuggestedWhole()
    {
        Desk desk;
        for (const auto& [title, name] :
             {std::pair("St. Mary's night", "St. Mary's night.bingo"), std::pair("v1.2.CSV", "v1.2.bingo")}) {
            const QString draft = drafts::newPath(title);
            writeBytes(draft, writeMatchBytes({sampleScript()}));
            desk.prompts.answers << "Discard";
            desk.open(draft);
            desk.trigger("saveAs");
            QCOMPARE(desk.prompts.suggestedName, name);
        }
    }

    void aStrayLogAndAnUpgradeAreMentioned()
    {
        Desk desk;
        for (const QString name : {"night.bingo", "night.bingo-wal"})
            writeBytes(desk.path(name), dataBytes("match/stale-log/" + name));
        desk.open(desk.path("night.bingo"));
        BINGO_CONTAINS(desk.text("warningNoticeText"), "set aside as “night.bingo-wal.set-aside”");
        desk.clickRow("games", 0);
        QCOMPARE(desk.document().calls().size(), 30U);
        BINGO_CONTAINS(desk.text("result"), "65 wins on call 6");
        desk.trigger("reopenGame");
        QVERIFY(bytesOf(desk.path("night.bingo.version-1")) == dataBytes("match/stale-log/night.bingo"));
        desk.click("allWarnings");
        BINGO_CONTAINS(desk.prompts.told, "keeps the old file beside it");
    }

    void releasedSettingsAndOwnPatternsStillCount()
    {
        Desk desk;
        QDir().mkpath(QFileInfo(QSettings().fileName()).path());
        writeBytes(QSettings().fileName(), dataBytes("user/settings-1.conf"));
        const QString data = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
        QDir().mkpath(data);
        writeBytes(data + "/patterns.txt", dataBytes("user/patterns-1.txt"));
        desk.restart();
        desk.openMatch(sampleNight());
        QCOMPARE(desk.find("seconds")->property("value"), 12);
        desk.inDialog("editGame", [](const Driver& dialog) {
            dialog.fill("patternSearch", "domino");
            dialog.click("confirm");
        });
        QCOMPARE(desk.document().prize().pattern()->ways().size(), 40U);
    }

    void aDraftOfFormatOneIsResumedAndLeavesNothingOnceSaved()
    {
        Desk desk;
        const QString draft = drafts::newPath("Bingo night");
        for (const QString suffix : {"", "-wal"})
            writeBytes(draft + suffix, dataBytes("match/killed/night.bingo" + suffix));
        desk.restart();
        desk.click("resume");
        QTRY_VERIFY(desk.find("callEntry")->hasFocus());
        desk.call("1");
        desk.prompts.files << desk.path("night.bingo");
        desk.trigger("save");
        QCOMPARE(callsIn(desk.path("night.bingo")), callsOf("23 69 73 1"));
        QCOMPARE(QFileInfo(draft).dir().entryList(QDir::Files | QDir::Hidden), QStringList());
    }
};

const Suite<KeepingTest> suite;

} // namespace keeping_test

#include "keeping_test.moc"
