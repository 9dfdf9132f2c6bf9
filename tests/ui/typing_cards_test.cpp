#include "core/edit/new_matches.h"
#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QTest>

namespace typing_cards_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

constexpr auto byRows = "1 16 31 46 61 2 17 32 47 62 3 18 48 63 4 19 34 49 64 5 20 35 50 65";
constexpr auto byColumns = "1 2 3 4 5 16 17 18 19 20 31 32 34 35 46 47 48 49 50 61 62 63 64 65";
constexpr auto face = "1 16 31 46 61 2 17 32 47 62 3 18 0 48 63 4 19 34 49 64 5 20 35 50 65";

void enter(const QString& cells)
{
    for (const QChar key : cells)
        key == '\t' ? Driver::press(Qt::Key_Tab) : Driver::type(key);
    Driver::press(Qt::Key_Return);
}

} // namespace

class TypingCardsTest : public QObject {
    Q_OBJECT

private slots:
    void theFreeCentreIsSkipped_data()
    {
        QTest::addColumn<int>("order");
        QTest::addColumn<QString>("keys");
        QTest::newRow("rows") << 0 << byRows;
        QTest::newRow("columns") << 1 << byColumns;
        QTest::newRow("the centre typed all the same") << 0 << QString(byRows).replace("18 48", "18 free 48");
        QTest::newRow("with Tab") << 1 << QString(byColumns).replace(' ', '\t');
    }

    void theFreeCentreIsSkipped()
    {
        QFETCH(const int, order);
        QFETCH(const QString, keys);
        Desk desk;
        desk.openMatch(withJob(sampleNight(), Job::CheckCards));
        desk.inDialog("addCard", [&](const Driver& dialog) {
            dialog.choose("typingOrder", order);
            dialog.find("cell0")->setFocus();
            enter(keys);
        });
        QCOMPARE(desk.document().deck().hand(6).card, cardOf(face));
    }

    void aNumberOutsideItsColumnIsQueried()
    {
        Desk desk;
        desk.openMatch(withJob(sampleNight(), Job::CheckCards));
        desk.inDialog("addCard", [&](const Driver& dialog) {
            Driver::type("1 1");
            QVERIFY(!dialog.find("asPrinted")->isVisible());
            enter(QString(byRows).mid(3).replace("47", "74"));
            QCOMPARE(dialog.text("problem"), "74 is under G, which has 46 to 60. Is that right?");
            QCOMPARE(desk.document().deck().size(), 6U);
            dialog.click("asPrinted");
            dialog.click("confirm");
        });
        QCOMPARE(desk.document().deck().hand(6).card, cardOf(QString(face).replace("47", "74").toStdString()));
    }

    void aNumberThatIsTooHighSpoilsOnlyItsCell_data()
    {
        QTest::addColumn<QString>("slip");
        for (const char* slip : {"76", "82", "99"})
            QTest::newRow(slip) << slip;
    }

    void aNumberThatIsTooHighSpoilsOnlyItsCell()
    {
        QFETCH(const QString, slip);
        Desk desk;
        desk.openMatch(withJob(sampleNight(), Job::CheckCards));
        desk.inDialog("addCard", [&](const Driver& dialog) {
            Driver::type(QString(byRows).replace("16 ", slip));
            BINGO_CONTAINS(dialog.text("problem"), QString("“%1” is not a number from 1 to 75").arg(slip));
            QTest::mouseClick(dialog.find("cell1"), Qt::LeftButton);
            enter("16");
        });
        QCOMPARE(desk.document().deck().hand(6).card, cardOf(face));
    }

    void aSkippedOrDoubledNumberIsMendedInPlace()
    {
        Desk desk;
        desk.openMatch(withJob(sampleNight(), Job::CheckCards));
        desk.inDialog("addCard", [&](const Driver& dialog) {
            Driver::type(QString(byRows).remove("32 "));
            QVERIFY(!dialog.find("random")->isEnabled());
            QTest::mouseClick(dialog.find("cell7"), Qt::LeftButton);
            Driver::press(Qt::Key_Insert);
            enter("32");

            QVERIFY(dialog.find("random")->isEnabled());
            Driver::type(QString(byRows).replace("17", "17 17").remove(" 65"));
            QTest::mouseClick(dialog.find("cell7"), Qt::LeftButton);
            Driver::press(Qt::Key_Delete);
            Driver::press(Qt::Key_Delete);
            QTest::mouseClick(dialog.find("cell24"), Qt::LeftButton);
            enter("65");
        });
        QCOMPARE(desk.document().deck().hand(6).card, cardOf(face));
        QCOMPARE(desk.document().deck().hand(7).card, cardOf(face));
    }

    void backspaceTakesBackTheLastDigitThoughTheCursorHasMovedOn()
    {
        Desk desk;
        desk.openMatch(withJob(sampleNight(), Job::CheckCards));
        desk.inDialog("addCard", [&](const Driver&) {
            Driver::type("1 16 31 47");
            Driver::press(Qt::Key_Backspace);
            enter(QString(byRows).mid(9));
        });
        QCOMPARE(desk.document().deck().hand(6).card, cardOf(face));
    }

    void aDoubleClickOnANumberOpensTheCardAtThatNumber()
    {
        Desk desk;
        desk.click("checkStart");
        desk.inDialog("addCard", [](const Driver&) { enter(byRows); });
        const auto* box = desk.find<CardGrid>("box");
        desk.clickCard("box", 0);
        desk.Driver::inDialog(
            [&] {
                QTest::mouseDClick(box->viewport(), Qt::LeftButton, {}, box->geometryOf(0).cell(8).center().toPoint());
            },
            [](const Driver&) { enter("57"); });
        QCOMPARE(desk.document().state()->lineup().card(0), cardOf(QString(face).replace("47", "57").toStdString()));
    }

    void undoBringsBackAClearedCard()
    {
        Desk desk;
        desk.openMatch(withJob(sampleNight(), Job::CheckCards));
        desk.inDialog("addCard", [&](const Driver& dialog) {
            Driver::type(byRows);
            dialog.click("clear");
            Driver::type("99");
            for (int step = 0; step < 3; ++step)
                Driver::press(Qt::CTRL | Qt::Key_Z);
            Driver::press(Qt::Key_Return);
        });
        QCOMPARE(desk.document().deck().hand(6).card, cardOf(face));
    }

    void numbersThatWereTypedInTheOtherOrderFollowTheChoice()
    {
        Desk desk;
        desk.click("checkStart");
        desk.inDialog("addCard", [&](const Driver& dialog) {
            Driver::type(QString(byColumns).left(18));
            dialog.choose("typingOrder", 1);
            enter(QString(byColumns).mid(19));
        });
        QCOMPARE(desk.document().deck().hand(0).card, cardOf(face));
    }

    void aFreeCornerIsQueried()
    {
        Desk desk;
        desk.click("checkStart");
        desk.inDialog("addCard", [&](const Driver& dialog) {
            enter("f" + QString(byRows).mid(1));
            BINGO_CONTAINS(dialog.text("problem"), "free cell away from the centre");
        });
        QCOMPARE(desk.document().deck().size(), 0U);
    }

    void aBoxIsTypedInOneRunAndAnEquivalentIsPointedOutAtOnce()
    {
        Desk desk;
        desk.click("checkStart");
        desk.inDialog("addCard", [&](const Driver& dialog) {
            enter(byRows);
            QCOMPARE(dialog.text("twin"), "Card 1 has been added.");
            enter(QString(byRows).replace("65", "75"));
            Driver::type("5 30 45 60 65 6 29 44 59 74 7 28 58 73 8 27 42 57 72 1 26 41 56 61");
            QCOMPARE(dialog.text("twin"), "This card is equivalent to card 1 (Four corners).");
            Driver::press(Qt::Key_Return);
            QCOMPARE(dialog.text("twin"), "Card 3 has been added.\nCard 3 is equivalent to card 1 (Four corners).");
            QCOMPARE(dialog.text("name"), "4");
            Driver::press(Qt::Key_Escape);
        });
        QCOMPARE(desk.prompts.asked, QStringList());
        QCOMPARE(desk.items("box"), (QStringList{"Card 1, group A", "Card 2", "Card 3, group A"}));

        desk.prompts.files << desk.path("list.pdf");
        desk.inDialogs([&] { desk.click("printPulled"); }, {[](const Driver& dialog) { dialog.click("exportPdf"); }});
        const QString list = textOfPdf(desk.path("list.pdf"));
        for (const char* part : {"Same as: Card 1", "30", "73", "56"})
            BINGO_CONTAINS(list, part);
    }
};

const Suite<TypingCardsTest> suite;

} // namespace typing_cards_test

#include "typing_cards_test.moc"
