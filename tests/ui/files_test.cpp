#include "core/edit/check_edits.h"
#include "tests/support/desk.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/suite.h"
#include "ui/parts/files/drafts.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>

namespace files_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void opensExamplesPastesDropsAndRecentFiles()
    {
        Desk desk;
        desk.click("exampleCardsButton");
        QCOMPARE(desk.document().match().prizeCount(), 4U);

        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(dataPath("script/sample.txt"))});
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({50, 50}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(&desk.window(), &enter);
        QApplication::sendEvent(&desk.window(), &drop);
        QTRY_COMPARE(desk.document().match().games(), playedScript().games());

        QGuiApplication::clipboard()->setText("B Ann 5\r\nG 2 5 14 9 1 1\r\n");
        Desk::press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(desk.text("result"), "Ann wins with 1 point");
        BINGO_CONTAINS(desk.text("warningNoticeText"), "Line 2: 1 is called again");
        QCOMPARE(desk.prompts.asked, QStringList());

        auto* recent = desk.find<QMenu>("recentMenu");
        emit recent->aboutToShow();
        desk.prompts.answers << "Discard";
        recent->actions().first()->trigger();
        QCOMPARE(desk.document().match().games(), playedScript().games());
    }

    void aBadFileLeavesTheOpenMatch()
    {
        Desk desk;
        desk.open(dataPath("script/sample.txt"));
        desk.openText("B Ann 5\nG 26");
        BINGO_CONTAINS(desk.prompts.detail, "Line 2: Found \"26\", expected a number from 1 to 25.");
        writeBytes(desk.path("cut.bingo"), dataBytes("match/version-1.bingo").substr(0, 5000));
        desk.open(desk.path("cut.bingo"));
        BINGO_CONTAINS(desk.prompts.told, "cut short");
        QCOMPARE(desk.document().match().games(), playedScript().games());
    }

    void exportsAndReports()
    {
        Desk desk;
        desk.open(dataPath("script/sample.txt"));
        desk.prompts.files << desk.path("out.txt");
        desk.trigger("exportScript");
        QCOMPARE(bytesOf(desk.path("out.txt")), dataBytes("script/sample.txt"));
        desk.inDialog("report", [](const Driver& dialog) {
            QTRY_COMPARE(dialog.text("reportText").toStdString(), dataBytes("script/sample.expected"));
        });
        desk.openMatch(sampleNight());
        desk.trigger("exportStack");
        BINGO_CONTAINS(desk.prompts.told, "pattern of one way");
    }

    void aMatchWithNoFileComesBackAfterACrash()
    {
        Desk desk;
        desk.open(dataPath("script/sample.txt"));
        desk.clickRow("games", 1);
        desk.click("reopenButton");
        desk.call("20");
        const MatchRecord before = desk.document().session().record();
        desk.restart();
        QCOMPARE(desk.text("offer"), "sample.txt");
        Desk::press(Qt::Key_Return);
        QTRY_VERIFY(desk.document().isOpen());
        QCOMPARE(desk.document().session().record(), before);
        QCOMPARE(desk.document().gameIndex(), 1U);
    }

    void unsavedWorkIsNeverDroppedUnasked()
    {
        Desk desk;
        desk.openText("B Ann 5");
        desk.call("7");
        desk.trigger("exampleScript");
        QVERIFY(!desk.window().close());
        QCOMPARE(desk.prompts.asked.size(), 2);
        QCOMPARE(desk.document().calls(), callsOf("7"));

        desk.prompts.answers << "Keep for Later";
        desk.trigger("exampleScript");
        QCOMPARE(drafts::resumable().size(), 1);
        desk.open(drafts::resumable().first());
        QCOMPARE(desk.document().calls(), callsOf("7"));
        QCOMPARE(bytesOf(desk.path("input.txt")), "B Ann 5");

        desk.prompts.answers << "Discard";
        QVERIFY(desk.window().close());
        QCOMPARE(drafts::resumable(), QStringList());
    }

    void everyChangeIsStoredBeforeItIsShown()
    {
        Desk desk;
        desk.openText("B Ann 5");
        desk.call("7");
        desk.prompts.files << desk.path("night.bingo");
        desk.trigger("saveAs");
        QVERIFY(desk.text("status").endsWith("Saved"));
        QCOMPARE(drafts::resumable(), QStringList());

        std::vector<Calls> storedWhenShown;
        const auto watching = connect(&desk.document(), &Document::stateChanged, [&] {
            storedWhenShown.push_back(readMatchFile(desk.path("night.bingo").toStdString()).match.callsOf(0));
        });
        desk.call("8");
        desk.trigger("undo");
        desk.trigger("undo");
        disconnect(watching);
        QCOMPARE(storedWhenShown, (std::vector{callsOf("7 8"), callsOf("7"), Calls()}));

        desk.prompts.files << desk.path("log.csv");
        desk.inDialog("log", [](const Driver& dialog) {
            QCOMPARE(dialog.items("logTable").mid(1, 3), (QStringList{"1", "7", "Undo: Call 7"}));
            dialog.click("export");
        });
        BINGO_CONTAINS(QString::fromStdString(bytesOf(desk.path("log.csv"))), ",1,undo,Undo: Call 8,8\n");
    }

    void aFailedWriteIsShownUntilTheMatchIsSafe()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        {
            const FileSizeLimit full(1);
            desk.call("7");
        }
        desk.call("8");
        QVERIFY(desk.find("storageNotice")->isVisible());
        QVERIFY(desk.text("status").endsWith("NOT SAVED"));
        QVERIFY(!desk.window().close());

        desk.prompts.files << desk.path("missing/night.bingo") << desk.path("night.bingo");
        desk.click("saveAsButton");
        QVERIFY(desk.find("storageNotice")->isVisible());
        desk.click("saveAsButton");
        QVERIFY(!desk.find("storageNotice")->isVisible());
        QCOMPARE(readMatchFile(desk.path("night.bingo").toStdString()).match.callsOf(0), callsOf("7 8"));
    }

    void aMatchOpenElsewhereIsOnlyForViewing()
    {
        Desk desk;
        auto other = std::make_unique<Session>(MatchRecord{sampleScript()});
        other->saveAs(desk.path("night.bingo").toStdString());
        desk.open(desk.path("night.bingo"));
        BINGO_CONTAINS(desk.text("storageNoticeText"), "open in another window");
        QVERIFY(!desk.find<QAction>("draw")->isEnabled());
        desk.clickCell("board", 24);
        QCOMPARE(desk.document().match(), sampleScript());

        other.reset();
        desk.click("retrySave");
        QVERIFY(desk.text("status").endsWith("Saved"));
    }
};

const Suite<FilesTest> suite;

} // namespace files_test

#include "files_test.moc"
