#include "core/night/programme.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTableView>
#include <QTest>

namespace programme_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

class ProgrammeTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom)); }

    void aNightTakesOneDialog()
    {
        Desk desk;
        QImage logo(2000, 1000, QImage::Format_RGB32);
        logo.fill(Qt::green);
        QVERIFY(logo.save(desk.path("logo.jpg")));
        writeBytes(desk.path("broken.png"), "no picture");
        desk.prompts.files = {desk.path("broken.png"), desk.path("logo.jpg")};
        desk.inDialogs([&] { desk.click("nightStart"); }, {[&](const Driver& dialog) {
                           Driver::type("Spring / fair");
                           dialog.click("logo");
                           BINGO_CONTAINS(desk.prompts.told, "“broken.png” cannot be the logo");
                           dialog.click("logo");
                           dialog.fill("cardCount", "40");
                           dialog.click("skipColumns");
                           Driver::press(Qt::Key_Return);
                       }});

        desk.restart();
        desk.click("resume");
        QTRY_COMPARE(desk.document().deck().size(), 40U);
        const Event& event = desk.document().match().event();
        QCOMPARE(event.title, "Spring / fair");
        QVERIFY(desk.document().match().houseRules().skipsUnusedColumns);
        QCOMPARE(desk.items("games").size(), 10);
        const QImage welcome = desk.find("roomPreview")->grab().toImage();
        const QColor inLogo = welcome.pixelColor(welcome.width() / 2, welcome.height() / 4);
        QVERIFY(inLogo.green() > 240 && inLogo.red() < 20);
    }

    void theTableIsEditedByTyping()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.inDialog("editProgramme", [](const Driver& dialog) {
            const auto typeInCell = [](const QString& text) {
                Driver::type(text);
                Driver::press(Qt::Key_Return);
                QCoreApplication::processEvents();
                Driver::press(Qt::Key_Right);
            };
            dialog.find("programme")->setFocus();
            dialog.click("addGame");
            typeInCell("Children");
            dialog.inDialog([] { Driver::press(Qt::Key_Return); },
                            [](const Driver& gallery) {
                                gallery.fill("patternSearch", "letter x");
                                gallery.click("confirm");
                            });
            Driver::press(Qt::Key_Right);
            typeInCell("£10");
            Driver::press(Qt::Key_Right);
            typeInCell("Sweets");
            dialog.inDialog([] { Driver::press(Qt::Key_Return); },
                            [](const Driver& bonus) {
                                bonus.choose("bonusKind", 1);
                                bonus.fill("bonusCalls", "20");
                                bonus.fill("bonusPrize", "A ball");
                                bonus.click("confirm");
                            });
            Driver::press(Qt::Key_Right);
            typeInCell("5");
            dialog.click("addStage");
            dialog.click("confirm");
        });
        const Programme programme = Programme::of(desk.document().match());
        QCOMPARE(desk.items("games").at(2), "2 · Children, Letter X · £10.00 + Sweets");
        QCOMPARE(programme.rows.at(2).bonus, (Bonus{20, {.thing = "A ball"}}));
        QCOMPARE(programme.rows.at(3).intervalMinutes, 5);
        QCOMPARE(programme.rows.at(3).link, Link::NextStage);
        desk.trigger("undo");
        QCOMPARE(Programme::of(desk.document().match()), Programme::of(stagedNight()));
    }

    void draggingMovesAGameWithItsStagesAndItStaysLive()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("7");
        const QString calls = desk.room().section(':', 1);
        desk.inDialog("editProgramme", [](const Driver& dialog) {
            const auto* table = dialog.find<QTableView>("programme");
            const auto middleOf = [table](int row) {
                return table->visualRect(table->model()->index(row, 0)).center();
            };
            QTest::mousePress(table->viewport(), Qt::LeftButton, {}, middleOf(1));
            QTest::mouseMove(table->viewport(), middleOf(2));
            QTest::mouseRelease(table->viewport(), Qt::LeftButton, {}, middleOf(2));
            dialog.click("confirm");
        });
        QCOMPARE(desk.items("games").mid(0, 3),
                 (QStringList{"Game 1, Four corners", "Game 2, Any line · 1 call", "then 2b, Two lines"}));
        QCOMPARE(desk.room(), "Game 2, stage 1 of 2:" + calls);
        QVERIFY(desk.document().showsLiveGame());
    }

    void removingAGameThatWasPlayedIsAskedAndLosesNoTyping()
    {
        Desk desk;
        desk.openMatch(stagedNight());
        desk.call("7");
        desk.inDialogs([&] { desk.trigger("editProgramme"); },
                       {[](const Driver& dialog) {
                            dialog.fill("title", "Summer fair");
                            dialog.click("removeRow");
                            dialog.click("confirm");
                        },
                        [](const Driver& dialog) { QCOMPARE(dialog.text("title"), "Summer fair"); }});
        BINGO_CONTAINS(desk.prompts.detail, "Game 1 has been played.");
        QCOMPARE(desk.document().calls(), callsOf("7"));
    }
    void theOddsGiveTheChanceOfASnowball()
    {
        Programme programme = Programme::of(stagedNight());
        programme.rows.at(0).bonus = {75, {Money{6000}}, Snowball{6000, 75, 1000, 1}};
        programme.rows.at(2).bonus = {3, {Money{500}}};
        Desk desk;
        desk.openMatch(nightOf(*stagedNight().deck(0), programme));
        desk.trigger("showOdds");
        QTRY_VERIFY_WITH_TIMEOUT(desk.text("oddsFigures").startsWith("Snowball won within 75 calls: 100"), 120'000);
        desk.clickRow("games", 2);
        QTRY_VERIFY_WITH_TIMEOUT(desk.text("oddsFigures").startsWith("Bonus won within 3 calls: 0"), 120'000);
    }
};

const Suite<ProgrammeTest> suite;

} // namespace programme_test

#include "programme_test.moc"
