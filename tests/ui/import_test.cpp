#include "core/io/text_decoding.h"
#include "tests/support/desk.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void showsWhatWasUnderstoodAndTakesOverrides()
    {
        Desk desk;
        desk.inDialog(
            "open",
            [](const Driver& dialog) {
                const auto firstRow = [&] {
                    return dialog.find<CardGrid>("importPreview")
                        ->model()
                        ->index(0, 0)
                        .data(Qt::AccessibleDescriptionRole)
                        .toString()
                        .section('.', 0, 0);
                };
                QCOMPARE(dialog.text("understood"), "Found 6 cards, numbered 501 to 506, with a number in the centre.");
                QCOMPARE(firstRow(), "3, 17, 41, 53, 73");
                dialog.choose("orientation", 1);
                QCOMPARE(firstRow(), "3, 10, 13, 2, 5");
                dialog.choose("shape", 3);
                QVERIFY(!dialog.find("confirm")->isEnabled());
                dialog.choose("shape", 0);
                dialog.choose("orientation", 0);
                dialog.click("freeCentre");
                dialog.click("confirm");
            },
            dataPath("cards/packed-digits.txt"));
        desk.prompts.files << desk.path("cards.csv");
        desk.trigger("exportCards");
        QCOMPARE(bytesOf(desk.path("cards.csv")), dataBytes("cards/serial-first.expected"));
    }

    void pastesTheGoodCardsOntoTheDeck()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        QGuiApplication::clipboard()->setText(QString::fromStdString(dataBytes("cards/serial-last.txt"))
                                                  .replace("\t502", "\t2")
                                                  .replace("4\t6\t15", "4\t4\t15"));
        desk.Driver::inDialog([] { Desk::press(Qt::CTRL | Qt::Key_V); },
                              [](const Driver& dialog) {
                                  BINGO_CONTAINS(dialog.text("notes"),
                                                 "Line 2: Card \"2\": the deck has a card with this label "
                                                 "already.\nLine 3: Card \"503\": found 4 twice");
                                  QCOMPARE(dialog.text("confirm"), "Import the 4 cards without problems");
                                  dialog.click("confirm");
                              });
        QCOMPARE(desk.items("cards").size(), 10);
        BINGO_CONTAINS(desk.text("warningNoticeText"), "Left out. Line 2");
        desk.trigger("undo");
        QCOMPARE(desk.document().match(), sampleNight());
    }

    void importsAsANewDeck()
    {
        Desk desk;
        desk.open(dataPath("script/sample.txt"));
        desk.inDialog(
            "importCards",
            [](const Driver& dialog) {
                dialog.choose("destination", 1);
                dialog.click("confirm");
            },
            dataPath("cards/names-utf-16.txt"));
        QCOMPARE(desk.document().gameIndex(), 3U);
        QCOMPARE(desk.items("cards").first(), "Zoë, 4 away");
    }

    void namesAFileThatIsNotCards()
    {
        Desk desk;
        writeBytes(desk.path("cards.csv"), "\x89PNG\r\n");
        desk.prompts.files << desk.path("cards.csv");
        desk.trigger("importCards");
        BINGO_CONTAINS(desk.prompts.told, "This is a picture");
    }
};

QTEST_MAIN(ImportTest)
#include "import_test.moc"
