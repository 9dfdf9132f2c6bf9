#include "core/edit/new_matches.h"
#include "tests/support/desk.h"
#include "ui/document/jobs.h"
#include "ui/style/theme.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QProgressDialog>
#include <QTextDocument>
#include <QTimer>

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

const QStringList pages{"showPlay", "showEquivalence", "showOdds"};
const QStringList dialogs{"newMatch", "addCard", "editGame", "cardsInPlay", "checkClaim", "correctCall", "generate",
                          "repair",   "print",   "report",   "log",         "rules",      "shortcuts"};

/// As WCAG 2 defines it.
double contrast(const QColor& a, const QColor& b)
{
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

/// The controls that Tab reaches and a screen reader could not name.
QStringList unnamedControls(const QWidget* root)
{
    QStringList unnamed;
    for (QWidget* widget : root->findChildren<QWidget*>()) {
        const bool isReached = widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                               widget->focusProxy() == nullptr && widget->window() == root;
        const QAccessibleInterface* spoken = isReached ? QAccessible::queryAccessibleInterface(widget) : nullptr;
        if (spoken != nullptr && spoken->text(QAccessible::Name).isEmpty())
            unnamed << widget->metaObject()->className() + (' ' + widget->objectName());
    }
    return unnamed;
}

} // namespace

class FinishTest : public QObject {
    Q_OBJECT

private slots:
    void allTextHasEnoughContrast()
    {
        for (const Colors& c : {Colors::light(), Colors::dark()}) {
            std::vector<std::pair<QColor, QColor>> pairs{
                {c.onAccent, c.accent}, {c.onPattern, c.pattern}, {c.onGold, c.gold}, {c.text, c.line}};
            for (const QColor& ground :
                 {c.window, c.surface, c.cell, c.accentTint, c.patternTint, c.goldTint, c.dangerTint})
                pairs.insert(pairs.end(), {{c.text, ground}, {c.quietText, ground}});
            for (const QColor& ground : {c.window, c.surface})
                pairs.insert(pairs.end(), {{c.accent, ground}, {c.danger, ground}});
            for (const auto& [text, ground] : pairs)
                QVERIFY2(contrast(text, ground) >= 4.5, qPrintable(text.name() + " on " + ground.name()));
        }
    }

    void theThemeReachesPaintedCards()
    {
        Desk desk;
        desk.open(dataPath("script/sample.txt"));
        desk.trigger("darkTheme");
        QCOMPARE(desk.colorAt("cards", 0, 0, {0, 0.35}), Colors::dark().cell);
    }

    void everythingHasANameAndFitsASmallScreen()
    {
        Desk desk;
        desk.openMatch(suggestedNight(dealHallDeck(30, seededRandom(1))));
        desk.call("1-9");
        BINGO_CONTAINS(desk.find("board")->accessibleDescription(), "B1 was call 1");
        BINGO_CONTAINS(
            desk.find<CardGrid>("cards")->model()->index(0, 0).data(Qt::AccessibleDescriptionRole).toString(),
            "free called");
        const QSize small(1024, 640);
        for (const QString& page : pages) {
            desk.trigger(page);
            QCOMPARE(unnamedControls(&desk.window()).join(", "), "");
            QCOMPARE(desk.window().minimumSizeHint().expandedTo(small), small);
        }
        for (const QString& action : dialogs) {
            desk.inDialog(action, [&](const Driver& dialog) {
                QCOMPARE(unnamedControls(dialog.root()).join(", "), "");
                QVERIFY2(dialog.root()->size().expandedTo(small) == small, qPrintable(action));
            });
        }
    }

    void tabGoesFromTheEntryDownThePanel()
    {
        Desk desk;
        desk.open(dataPath("script/sample.txt"));
        QStringList order;
        for (int step = 0; step < 6; ++step) {
            Desk::press(Qt::Key_Tab);
            order << QApplication::focusWidget()->objectName();
        }
        QCOMPARE(order, (QStringList{"drawButton", "board", "replay", "timedCallingButton", "seconds", "standings"}));
        desk.find("board")->setFocus();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Space})
            Desk::press(key);
        QCOMPARE(desk.document().calls().back(), Ball(17));
    }

    void aUsersTextStaysText()
    {
        Desk desk;
        const QString markup = "<b>Tom & Jerry</b> %1";
        const Hand hand = sampleScript().deck(0)->hand(0);
        desk.openMatch(matchOf(
            Deck(25, {{Label(markup.toStdString()), hand}, {Label(std::string(200, 'W')), hand}, {Label("שרה"), hand}}),
            {}));
        desk.call("1-25");
        QCOMPARE(desk.text("result"), markup + " wins with 12 points");
        QTextDocument tip;
        tip.setHtml(desk.find<CardGrid>("cards")->model()->index(0, 0).data(Qt::ToolTipRole).toString());
        QVERIFY(tip.toPlainText().startsWith(markup));
        for (const QString& page : pages) {
            desk.trigger(page);
            QVERIFY(desk.window().minimumSizeHint().width() <= 1024);
            for (const QLabel* label : desk.window().findChildren<QLabel*>())
                QVERIFY(!label->text().contains('<') || label->textFormat() == Qt::PlainText);
        }
        desk.trigger("showPlay");
        desk.clickRow("standings", 0);
        desk.trigger("removeCard");
        QCOMPARE(desk.find<QAction>("undo")->text(), "&Undo Remove <b>Tom && Jerry</b> %1");
    }

    void longWorkShowsProgressAndCanBeCancelled()
    {
        const Desk desk;
        QTimer user;
        connect(&user, &QTimer::timeout, [] {
            if (const auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
                dialog != nullptr && dialog->value() == 50)
                QTest::mouseClick(dialog->findChild<QAbstractButton*>(), Qt::LeftButton);
        });
        user.start(10);
        const auto endless = [](const Task& task) {
            while (true)
                task.report(1, 2);
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, runAndWait(&desk.window(), "Working", endless));
    }

    void aLargeEditIsStoredOffTheGuiThreadAndUndone()
    {
        Desk desk;
        const Match match = matchForCards(dealHallDeck(21'000, seededRandom(1)));
        desk.openMatch(match);
        desk.inDialog("addCard", [](const Driver& dialog) {
            dialog.click("random");
            dialog.click("confirm");
        });
        QCOMPARE(readMatchFile(desk.path("match.bingo").toStdString()).match.deck(0)->size(), 21'001U);
        desk.trigger("undo");
        QCOMPARE(desk.document().match(), match);
        QVERIFY(desk.text("status").endsWith("Saved"));
    }
};

QTEST_MAIN(FinishTest)
#include "finish_test.moc"
