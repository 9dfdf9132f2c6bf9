#include "tests/support/desk.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace pattern_gallery_test {

using namespace bingo;
using namespace bingo::test;

namespace {

void addPattern(const Driver& desk, const Driver::Use& use)
{
    desk.inDialog([&] { desk.click("addPattern"); }, use);
}

} // namespace

class PatternGalleryTest : public QObject {
    Q_OBJECT

private slots:
    void theWholeCardIsFoundByItsUsualNames_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"coverall", "full card", "Full House", "black"})
            QTest::newRow(name) << name;
    }

    void theWholeCardIsFoundByItsUsualNames()
    {
        QFETCH(const QString, name);
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        addPattern(desk, [&](const Driver&) {
            Driver::type(name);
            Driver::press(Qt::Key_Return);
        });
        QCOMPARE(desk.items("patterns"), (QStringList{"Custom pattern", "Coverall"}));
    }

    void aSearchThatFindsNothingChoosesNothing()
    {
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        addPattern(desk, [](const Driver& dialog) {
            // On the way there, "full d" finds Full diamond.
            Driver::type("full deck");
            Driver::press(Qt::Key_Return);
            QVERIFY(dialog.root()->isVisible());
            QCOMPARE(dialog.text("patternName"), "Nothing is chosen");
            dialog.fill("patternSearch", "top row");
            Driver::press(Qt::Key_Return);
        });
        QCOMPARE(desk.items("patterns"), (QStringList{"Custom pattern", "Top row"}));
    }

    void aGameWaitsForAPatternUnlessItIsScored()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        desk.inDialog("newGame", [](const Driver& dialog) {
            dialog.fill("patternSearch", "full deck");
            QVERIFY(!dialog.find("confirm")->isEnabled());
            QVERIFY(!dialog.find("addAnother")->isEnabled());
            dialog.choose("goal", 1);
            QVERIFY(dialog.find("confirm")->isEnabled());
            dialog.choose("goal", 0);
            QVERIFY(!dialog.find("confirm")->isEnabled());
            dialog.fill("patternSearch", "turtle");
            dialog.click("confirm");
        });
        QCOMPARE(desk.document().prize().pattern()->title(), "Turtle");
    }
};

const Suite<PatternGalleryTest> suite;

} // namespace pattern_gallery_test

#include "pattern_gallery_test.moc"
