#include "core/text/encodings.h"
#include "tests/support/desk.h"
#include "tests/support/suite.h"
#include "ui/parts/text/encodings.h"

#include <QComboBox>

namespace encoding_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

/// Answers the question with Enter, which is right only for a user in Poland.
Driver::Use confirming(const QString& lines)
{
    return [lines](const Driver& dialog) {
        BINGO_CONTAINS(dialog.text("affectedLines"), lines);
        Driver::press(Qt::Key_Return);
    };
}

/// Every text that the window opens, when it is not UTF-8.
class EncodingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QLocale::setDefault(QLocale("pl_PL")); }

    void theUsualEncodingFollowsTheUsersRegion()
    {
        for (const auto& [region, encoding] : {std::pair("en_GB", "windows-1252"),
                                               {"C", "windows-1252"},
                                               {"cs_CZ", "windows-1250"},
                                               {"sr_Latn_RS", "windows-1250"},
                                               {"sr_Cyrl_RS", "windows-1251"},
                                               {"zh_TW", "windows-950"}}) {
            QLocale::setDefault(QLocale(region));
            QCOMPARE(Encoding::usual(), encoding);
        }
    }

    void everyOfferCanBeConverted()
    {
        for (const Encoding& offer : Encoding::offers())
            QVERIFY2(unicode::isEncoding(offer.name), offer.name.c_str());
    }

    void theLinesFollowTheChoice()
    {
        QLocale::setDefault(QLocale("en_GB"));
        Desk desk;
        writeBytes(desk.path("script.txt"), "B Ann 10\nB \xa3ukasz 5\nG 1");
        desk.inDialog(
            "open",
            [](const Driver& dialog) {
                QCOMPARE(dialog.text("affectedLines"), "B £ukasz 5");
                Driver::type("Central");
                BINGO_CONTAINS(dialog.find<QComboBox>("encoding")->currentText(), "polski");
                QCOMPARE(dialog.text("affectedLines"), "B Łukasz 5");
                dialog.click("confirm");
            },
            desk.path("script.txt"));
        QCOMPARE(desk.document().deck().label(1).text(), "Łukasz");
    }

    void cancellingLeavesTheOpenMatch()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        desk.inDialog(
            "open", [](const Driver&) { Driver::press(Qt::Key_Escape); }, dataPath("encodings/windows-1250.csv"));
        QCOMPARE(desk.document().match(), sampleNight());
        QCOMPARE(desk.prompts.told, "");
    }

    void whatFitsNoEncodingIsRefusedUnasked()
    {
        Desk desk;
        writeBytes(desk.path("damaged.txt"), "B Ann 5\n" + std::string(8, '\0'));
        desk.open(desk.path("damaged.txt"));
        BINGO_CONTAINS(desk.prompts.told, "Line 2: Found a zero byte");
    }

    void oneQuestionShowsEveryFileOfCards()
    {
        Desk desk;
        const std::string numbers = ";1;16;31;46;61;2;17;32;47;62;3;18;FREE;48;63;4;19;34;49;64;5;20;35;50;";
        writeBytes(desk.path("other.csv"), "Ja\x9c" + numbers + "65\n");
        writeBytes(desk.path("modern.csv"), "Zoë" + numbers + "66\n");
        desk.prompts.files = {dataPath("encodings/windows-1250.csv"), desk.path("modern.csv"), desk.path("other.csv")};
        desk.inDialogs([&] { desk.trigger("open"); }, {confirming("\nJaś;1;"), [](const Driver& dialog) {
                                                           QTRY_VERIFY(dialog.find("confirm")->isEnabled());
                                                           dialog.click("confirm");
                                                       }});
        for (const char* name : {"Łukasz", "Győző", "Zoë", "Jaś"})
            QCOMPARE(desk.document().deck().find(name).size(), 1U);
    }

    void aClassList()
    {
        Desk desk;
        writeBytes(desk.path("class.csv"), "Ann\r\n\xa3ukasz\r\nMa\xb3gorzata\r\n");
        desk.prompts.files << desk.path("class.csv");
        desk.prompts.answers << "Players' Names";
        desk.inDialogs([&] { desk.trigger("open"); },
                       {confirming("Łukasz\nMałgorzata"), [](const Driver& dialog) { dialog.click("confirm"); }});
        QCOMPARE(desk.document().deck().label(2).text(), "Małgorzata");
    }

    void wordsAndTheirCalls()
    {
        Desk desk;
        std::string words = "\xb3o\x9c\n";
        for (char letter = 'a'; letter <= 'z'; ++letter)
            words += {letter, letter, '\n'};
        writeBytes(desk.path("words.txt"), words);
        desk.trigger("newWordGame");
        desk.inDialog("openList", confirming("łoś"), desk.path("words.txt"));

        writeBytes(desk.path("calls.txt"), "\xb3o\x9c\n");
        desk.inDialog("loadCalls", confirming("łoś"), desk.path("calls.txt"));
        QCOMPARE(desk.document().calls(), Calls{required(desk.document().deck().format().findItem("łoś"))});
    }

    void advanceSales()
    {
        Desk desk;
        desk.openMatch(fundraiser());
        writeBytes(desk.path("sales.csv"), "\xa3ukasz;2\r\n");
        desk.inDialog(
            "advanceSales",
            [](const Driver& dialog) {
                dialog.inDialogs([&] { dialog.click("openList"); },
                                 {confirming("Łukasz;2"), [](const Driver& list) { list.click("confirm"); }});
                dialog.click("confirm");
            },
            desk.path("sales.csv"));
        QCOMPARE(desk.document().match().accounts().sales.at(0).buyer, "Łukasz");
    }
};

const Suite<EncodingTest> suite;

} // namespace encoding_test

#include "encoding_test.moc"
