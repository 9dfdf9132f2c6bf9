#include "core/edit/check_edits.h"
#include "core/edit/new_matches.h"
#include "tests/support/desk.h"
#include "tests/support/suite.h"
#include "ui/parts/cards/card_view.h"

#include <QAbstractButton>
#include <QAction>
#include <QMenu>
#include <QMenuBar>
#include <QTabBar>
#include <QToolBar>

#include <set>

namespace jobs_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

QStringList nightControlsOn(const Desk& desk)
{
    QCoreApplication::processEvents();
    QStringList shown{"cardsInPlayTool", "editProgrammeTool", "timedCallingButton", "roomPreview"};
    shown.removeIf([&desk](const QString& name) { return !desk.find(name)->isVisible(); });
    return shown;
}

QString pageOf(const Desk& desk)
{
    const auto* tabs = desk.find<QTabBar>("pages");
    return tabs->tabText(tabs->currentIndex());
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void eachExampleOpensInOneClick_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<int>("job");
        QTest::addColumn<QString>("page");
        QTest::newRow("scored") << "exampleScript" << static_cast<int>(Job::Scored) << "Play";
        QTest::newRow("night") << "exampleNight" << static_cast<int>(Job::Night) << "Play";
        QTest::newRow("check") << "exampleCards" << static_cast<int>(Job::CheckCards) << "Equivalence";
    }

    void eachExampleOpensInOneClick()
    {
        QFETCH(const QString, example);
        Desk desk;
        desk.click(example + "Button");
        const Match opened = desk.document().match();
        QTEST(static_cast<int>(opened.job()), "job");
        QTEST(pageOf(desk), "page");
        BINGO_CONTAINS(desk.text("status"), ", unchanged");

        desk.trigger("closeMatch");
        desk.inDialog("newMatch",
                      [](const Driver& dialog) { dialog.click(QTest::currentDataTag() + QString("Example")); });
        QCOMPARE(desk.document().match(), opened);
        QCOMPARE(desk.prompts.asked, QStringList());
    }

    void theWelcomePageShowsNoCardWithANumberTwice()
    {
        const Desk desk;
        const QList<CardView*> views = desk.find("welcome")->findChildren<CardView*>();
        QCOMPARE(views.size(), 5);
        for (const CardView* view : views) {
            QVERIFY(repeatedCells(required(view->picture()).numbers).empty());
        }
    }

    void aJobStartsFromTheWelcomePage()
    {
        Desk desk;
        desk.click("checkStart");
        QCOMPARE(desk.text("summary"), "No cards to check yet");
        BINGO_CONTAINS(desk.text("status"), "Nothing to save yet");
        desk.trigger("closeMatch");
        desk.inDialogs([&] { desk.click("nightStart"); }, {[](const Driver& dialog) { dialog.click("confirm"); }});
        QCOMPARE(nightControlsOn(desk).size(), 4);
    }

    void aScriptOrStackShowsNothingOfANight()
    {
        Desk desk;
        for (const QString file : {"script/sample.txt", "stack/sample.txt"}) {
            desk.open(dataPath(file));
            desk.trigger("showPlay");
            QCOMPARE(nightControlsOn(desk), QStringList());
            BINGO_CONTAINS(desk.text("status"), "Opened from sample.txt, unchanged");
        }
    }

    void theJobCanBeChangedAndIsKept()
    {
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        desk.trigger("showPlay");
        desk.trigger("nightJob");
        QCOMPARE(nightControlsOn(desk).size(), 4);
        BINGO_CONTAINS(desk.text("status"), "Changes kept.");

        desk.prompts.answers << "Save as a Bingo Desk File…";
        desk.prompts.files << desk.path("a.bingo");
        desk.trigger("save");
        desk.restart();
        desk.open(desk.path("a.bingo"));
        QCOMPARE(nightControlsOn(desk).size(), 4);
        desk.trigger("scoredJob");
        desk.trigger("undo");
        QCOMPARE(desk.document().match().job(), Job::Night);
    }

    void everyToolHasAnIconAndFitsASmallWindow()
    {
        Desk desk;
        desk.window().resize(1024, 640);
        desk.click("exampleNightButton");
        QCoreApplication::processEvents();
        const auto tools = desk.find<QToolBar>("toolBar")->findChildren<QAbstractButton*>(QRegularExpression("Tool$"));
        QCOMPARE(tools.size(), 13);
        for (const QAbstractButton* tool : tools) {
            const QImage icon = tool->icon().pixmap(20).toImage();
            QImage blank = icon;
            blank.fill(Qt::transparent);
            QVERIFY2((tool->isVisible() || tool->objectName() == "finishGameTool") && icon != blank,
                     qPrintable(tool->objectName()));
        }
        QVERIFY(desk.window().menuBar()->actions().at(3)->menu()->actions().contains(desk.find<QAction>("loadCalls")));
    }

    void onlyWhatCanBeDoneIsOffered()
    {
        Desk desk;
        desk.openMatch(withJob(sampleNight(), Job::CheckCards));
        QVERIFY(!desk.find<QAction>("deleteGame")->isEnabled());
        desk.open(dataPath("script/sample.txt"));
        QVERIFY(desk.find<QAction>("deleteGame")->isEnabled());
        QVERIFY(desk.find("finishGameTool")->isVisible() && !desk.find("finishGameTool")->isEnabled());
    }

    void aClassListThatIsOpenedStartsAScoredGame()
    {
        Desk desk;
        writeBytes(desk.path("class.txt"), "Name\n1. Ann\n2. Bob Lee\n");
        desk.prompts.answers << "Players' Names";
        desk.inDialog("open", [](const Driver& dialog) { dialog.click("confirm"); }, desk.path("class.txt"));
        QCOMPARE(desk.document().deck().label(1).text(), "Bob Lee");
    }

    void openedCardsCanGoStraightToTheCheck()
    {
        Desk desk;
        desk.inDialog(
            "open",
            [](const Driver& dialog) {
                dialog.click("forChecking");
                dialog.click("confirm");
            },
            dataPath("pattern/cards.csv"));
        QVERIFY(desk.find("pullList")->isVisible());
    }
};

const Suite<JobsTest> suite;

} // namespace jobs_test

#include "jobs_test.moc"
