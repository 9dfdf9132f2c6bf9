#include "core/source/source_text.h"
#include "core/store/match_file.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/document/words.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/widgets/numbered_text.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QStringEncoder>
#include <QTest>
#include <QTextBlock>

namespace text_page_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

void clickLine(const Desk& desk, const QString& name, int line)
{
    auto* text = desk.find<NumberedText>(name);
    const QTextCursor end(text->document()->findBlockByNumber(line - 1));
    QTest::mouseClick(text->viewport(), Qt::LeftButton, {},
                      {text->viewport()->width() - 5, text->cursorRect(end).center().y()});
    QCoreApplication::processEvents();
}

void openAsText(Desk& desk, const QString& text)
{
    desk.openText(text);
    desk.trigger("showText");
}

QString fileOf(const Desk& desk, const QString& name = "input.txt")
{
    return QString::fromStdString(bytesOf(desk.path(name)));
}

QList<int> linesWithMistakes(const Desk& desk)
{
    QList<int> lines;
    for (const QTextEdit::ExtraSelection& tint : desk.find<NumberedText>("source")->extraSelections()) {
        if (tint.format.background() == Colors::light().dangerTint)
            lines << tint.cursor.blockNumber() + 1;
    }
    return lines;
}

} // namespace

class TextPageTest : public QObject {
    Q_OBJECT

private slots:
    void typingChangesTheCardsAndOnlySaveTouchesTheFile()
    {
        Desk desk;
        openAsText(desk, "b  Ann 5\r\nG 2 5 14 9\r\n");
        QCOMPARE(desk.text("sourceReport"), "Ann 0\n");
        clickLine(desk, "source", 2);
        Desk::type(" 1");
        QCOMPARE(desk.text("sourceReport"), "Ann 1\n");
        QCOMPARE(desk.items("games"), QStringList{"Game 1, Ann, 1"});
        QCOMPARE(fileOf(desk), "b  Ann 5\r\nG 2 5 14 9\r\n");
        BINGO_CONTAINS(desk.text("status"), "Save writes them to input.txt");

        desk.restart();
        desk.click("resume");
        QTRY_VERIFY(desk.document().isOpen());
        desk.trigger("save");
        QCOMPARE(fileOf(desk), "b  Ann 5\r\nG 2 5 14 9 1\r\n");
        BINGO_CONTAINS(desk.text("status"), "input.txt is up to date");
        desk.trigger("closeMatch");
        QCOMPARE(desk.prompts.asked, QStringList());
        QVERIFY(!desk.document().isOpen());
    }

    void aReadOnlyFileIsSavedAsACopy()
    {
        Desk desk;
        openAsText(desk, "B Ann 5\n");
        QVERIFY(QFile::setPermissions(desk.path("input.txt"), QFile::ReadOwner));
        clickLine(desk, "source", 1);
        Desk::type("1");
        BINGO_CONTAINS(desk.text("status"), "input.txt is read-only, so Save makes a copy");

        desk.prompts.files << desk.path("mine.txt");
        desk.trigger("save");
        QCOMPARE(desk.prompts.suggestedName, desk.path("input (copy).txt"));
        QCOMPARE(fileOf(desk), "B Ann 5\n");
        QCOMPARE(fileOf(desk, "mine.txt"), "B Ann 51\n");
        BINGO_CONTAINS(desk.text("status"), "mine.txt is up to date");
    }

    void changesThatWereKeptAreOfferedWithTheirFile()
    {
        Desk desk;
        desk.openText("B Ann 5\nG 1\n");
        desk.trigger("newGame");
        desk.prompts.answers << "Keep for Later" << "Open the File as It Is" << "Go On with Them";
        desk.trigger("closeMatch");
        BINGO_CONTAINS(desk.find("offerDetail")->property("text").toString(), "not yet saved");
        for (const int games : {1, 2}) {
            desk.open(desk.path("input.txt"));
            QCOMPARE(desk.items("games").size(), games);
        }
    }

    void aPlayersNewRuleAndSeedApplyToAllTheirGames()
    {
        Desk desk;
        desk.open(dataPath("script/full.txt"));
        desk.clickCard("cards", 1);
        desk.prompts.answers << "Make the Change";
        desk.inDialog("editCard", [](const Driver& dialog) {
            QCOMPARE(dialog.find("scope")->property("currentText").toString(),
                     "Games 1 to 35, even those that are finished");
            QVERIFY(!dialog.find("scopeReopen")->isVisible());
            dialog.choose("rule", 1);
            dialog.fill("seed", "42");
            dialog.click("confirm");
        });
        BINGO_CONTAINS(desk.prompts.detail, "In all, 35 games would change. The winner would change in games ");
        BINGO_CONTAINS(desk.prompts.detail, "Winner after this: Player2.");
        QCOMPARE(desk.items("games").size(), 35);
        const QString wanted =
            QString::fromStdString(dataBytes("script/full.txt")).replace("B Player2 1222356006", "M Player2 42");
        desk.trigger("showText");
        QCOMPARE(desk.text("source"), wanted);
        desk.trigger("save");
        QCOMPARE(fileOf(desk, "full.txt"), wanted);
    }

    void aMistakeIsMarkedAndTheLastGoodStateStays()
    {
        Desk desk;
        openAsText(desk, "B Ann 5\nG 2 5 14 9 1\nG 3\n");
        clickLine(desk, "source", 3);
        Desk::type("0");
        QCOMPARE(linesWithMistakes(desk), QList{3});
        BINGO_CONTAINS(desk.text("sourceNotice"), "Line 3");
        QCOMPARE(desk.text("sourceReport"), "Ann 1\nAnn 0\n");
        QVERIFY(!desk.find("mistakeNotice")->isVisible());
        desk.trigger("showPlay");
        QVERIFY(desk.find("mistakeNotice")->isVisible());
        desk.trigger("newGame");
        BINGO_CONTAINS(desk.prompts.told, "The text has a mistake");
        desk.trigger("save");
        QCOMPARE(desk.prompts.asked, QStringList{"The text has a mistake"});
        QCOMPARE(fileOf(desk), "B Ann 5\nG 2 5 14 9 1\nG 3\n");

        desk.restart();
        desk.click("resume");
        QTRY_VERIFY(desk.document().isOpen());
        QCOMPARE(linesWithMistakes(desk), QList{3});
        Desk::press(Qt::Key_End);
        Desk::press(Qt::Key_Backspace);
        QCOMPARE(linesWithMistakes(desk), QList<int>());
    }

    void aFileWithMistakesCanBeMended()
    {
        Desk desk;
        desk.prompts.answers << "Mend It Here";
        desk.openText("B Ann 5\nB Bo\nG 1\n");
        BINGO_CONTAINS(desk.prompts.detail, "Line 2");
        Desk::press(Qt::Key_End);
        Desk::type(" 6");
        QCOMPARE(desk.items("games"), QStringList{"Game 1, Ann, 0 (tie)"});
        desk.trigger("save");
        QCOMPARE(fileOf(desk), "B Ann 5\nB Bo 6\nG 1\n");
    }

    void editsAskNothingAndUndoALineAtATime()
    {
        Desk desk;
        openAsText(desk, "B Ann 5\nG 1\nG 2\n");
        const Match before = desk.document().match();
        clickLine(desk, "source", 1);
        Desk::type("01");
        Desk::press(Qt::Key_Return);
        Desk::type("M Bo 7");
        clickLine(desk, "source", 4);
        Desk::press(Qt::SHIFT | Qt::Key_Home);
        Desk::press(Qt::Key_Delete);
        QCOMPARE(desk.items("games").size(), 1);

        for (const char* text : {"B Ann 501\nM Bo 7\nG 1\nG 2\n", "B Ann 501\n\nG 1\nG 2\n", "B Ann 5\nG 1\nG 2\n"}) {
            Desk::press(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(desk.text("source"), text);
        }
        QCOMPARE(desk.document().match(), before);
        BINGO_CONTAINS(desk.text("status"), "input.txt is up to date");
        Desk::press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(desk.document().deck().hand(0).seed, 501U);
        QCOMPARE(desk.prompts.asked, QStringList());
    }

    void aLineLeadsToItsGameOrCardAndBack()
    {
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        desk.trigger("showText");
        QCOMPARE(desk.text("sourceReport").toStdString(), dataBytes("stack/sample.expected"));
        clickLine(desk, "source", 18);
        BINGO_CONTAINS(desk.find("lineCard")->accessibleName(), "Card 3");
        clickLine(desk, "source", 28);
        QCOMPARE(desk.document().gameIndex(), 1U);
        clickLine(desk, "sourceReport", 2);
        QCOMPARE(desk.document().gameIndex(), 0U);
        desk.clickRow("games", 1);
        QTRY_COMPARE(desk.find<NumberedText>("source")->currentLine(), 27);
    }

    void aMatchFileIsOfferedOnlyForCardsOrCalls()
    {
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        desk.clickRow("patterns", 0);
        desk.trigger("save");
        QCOMPARE(desk.prompts.asked, QStringList());

        desk.trigger("showPlay");
        desk.call("7");
        desk.prompts.answers << "Save the Text Anyway";
        desk.trigger("save");
        BINGO_CONTAINS(desk.prompts.detail, "the calls of game 1");
        QCOMPARE(fileOf(desk, "sample.txt").toStdString(), dataBytes("stack/sample.txt"));

        desk.prompts.answers << "Save as a Bingo Desk File…";
        desk.prompts.files << desk.path("box.bingo");
        desk.trigger("save");
        const Match saved = readMatchFile(toPath(desk.path("box.bingo"))).match;
        QVERIFY(saved.callsOf(0) == callsOf("7") && saved.source() && !saved.sourceFile());
    }

    void aCardThatNoScriptHoldsIsNamed()
    {
        Desk desk;
        openAsText(desk, "B Ann 5\nG\n");
        desk.inDialog("addCard", [](const Driver& dialog) {
            Driver::type("Bo Chan");
            BINGO_CONTAINS(dialog.text("problem"), "Save would then need a Bingo Desk file.");
            dialog.click("confirm");
        });
        BINGO_CONTAINS(desk.text("sourceNotice"), "Bo Chan");
        QVERIFY(!desk.find("source")->isEnabled());
        desk.trigger("save");
        BINGO_CONTAINS(desk.prompts.detail, "Bo Chan");
        QCOMPARE(fileOf(desk), "B Ann 5\nG\n");
        desk.trigger("undo");
        QCOMPARE(desk.text("source"), "B Ann 5\nG\n");
    }

    void aMatchFileHasNoSayInWhereSaveWrites()
    {
        Desk desk;
        Match match = emptyScript();
        match.setSourceFile(SourceFile{desk.path("diary.txt").toStdString()});
        desk.openMatch(match);
        desk.trigger("save");
        QVERIFY(!QFile::exists(desk.path("diary.txt")));
    }

    void anotherEditorsChangeIsOffered()
    {
        Desk desk;
        openAsText(desk, "B Ann 5\nG 1\n");
        writeBytes(desk.path("input.txt"), "B Ann 5\nG 1\nG 2\n");
        QTRY_VERIFY(desk.find("changeNotice")->isVisible());
        desk.trigger("save");
        QCOMPARE(desk.prompts.asked, QStringList{"Another program has changed “input.txt”"});
        desk.click("loadChange");
        QCOMPARE(desk.items("games").size(), 2);
        QVERIFY(!desk.find("changeNotice")->isVisible());

        desk.trigger("undo");
        writeBytes(desk.path("input.txt"), "B Bo 5\n");
        QTRY_VERIFY(desk.find("changeNotice")->isVisible());
        desk.click("ignoreChange");
        desk.trigger("save");
        QCOMPARE(fileOf(desk), "B Ann 5\nG 1\n");
        QCOMPARE(desk.prompts.asked.size(), 1);
    }

    void aTextThatIsTooLargeSaysSoAndIsStillSaved()
    {
        Desk desk;
        const QString text = "B Ann 5\nG 1" + QString(longestEditedText, '\n');
        openAsText(desk, text);
        BINGO_CONTAINS(desk.text("sourceNotice"), "too large to edit");
        desk.trigger("newGame");
        desk.trigger("save");
        QVERIFY(fileOf(desk) == "B Ann 5\nG 1\nG" + QString(longestEditedText, '\n'));
    }

    void anOutputIsComparedAndLeadsToTheGameThatDiffers()
    {
        Desk desk;
        desk.open(dataPath("script/full.txt"));
        QStringList answers = QString::fromStdString(dataBytes("script/full.expected")).split('\n');
        answers[27] = "Player39 13";
        QGuiApplication::clipboard()->setText(answers.join('\n'));
        desk.inDialog("compareOutput", [](const Driver& dialog) {
            Driver::press(Qt::CTRL | Qt::Key_V);
            QCOMPARE(dialog.text("outputVerdict"), "34 of 35 agree; game 28 differs");
            QCOMPARE(dialog.items("differences"), (QStringList{"28", "Player39 13", "Player38 13"}));
            QCoreApplication::processEvents();
            dialog.clickRow("differences", 0);
        });
        QCOMPARE(desk.text("result"), "Player38 wins with 13 points");
    }

    void openingAnOutputOffersToCompareIt()
    {
        Desk desk;
        desk.prompts.answers << "Choose the Games…";
        // As Windows PowerShell saves a program's output.
        const QString answers = QString::fromStdString(dataBytes("stack/sample.expected")).replace('\n', "\r\n");
        const QByteArray bytes = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(answers);
        writeBytes(desk.path("answers.txt"), bytes.toStdString());
        const auto agrees = [](const Driver& dialog) { QCOMPARE(dialog.text("outputVerdict"), "2 of 2 agree"); };
        desk.prompts.files << dataPath("stack/sample.txt");
        desk.Driver::inDialog([&] { desk.window().openFile(desk.path("answers.txt")); }, agrees);
        desk.prompts.answers << "Compare";
        desk.inDialog("open", agrees, desk.path("answers.txt"));
    }
};

const Suite<TextPageTest> suite;

} // namespace text_page_test

#include "text_page_test.moc"
