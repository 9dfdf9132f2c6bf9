#include "core/edit/new_matches.h"
#include "core/night/programme.h"
#include "core/words/word_edits.h"
#include "tests/support/desk.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QDialog>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTimer>

namespace monkey_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

/// Clicks, types and triggers at random, in the window and in whatever dialog that brings up.
class Monkey {
public:
    Monkey(Desk& desk, std::uint32_t seed)
        : m_desk(desk)
        , m_random(seededRandom(seed))
    {
    }

    void act()
    {
        // Each dialog runs its own event loop, so it needs its own visitor.
        QTimer visitor;
        QObject::connect(&visitor, &QTimer::timeout,
                         [this, outer = QApplication::activeModalWidget()] { visitDialog(outer); });
        visitor.start(0);
        QWidget* const root =
            QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &m_desk.window();
        const std::uint32_t kind = below(10);
        if (kind < 3 && root == &m_desk.window())
            triggerAction();
        else if (kind == 3 && root == &m_desk.window() && below(3) == 0)
            undoSeveral();
        else if (QWidget* widget = randomWidget(*root); widget != nullptr && kind < 8)
            QTest::mouseClick(
                widget, Qt::LeftButton, {},
                QPoint(static_cast<int>(below(widget->width())), static_cast<int>(below(widget->height()))));
        else if (widget != nullptr)
            type(*widget);
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        ++actions;
    }

    int actions = 0;

private:
    std::uint32_t below(qsizetype bound)
    {
        return randomBelow(static_cast<std::uint32_t>(std::max<qsizetype>(bound, 1)), m_random);
    }

    void visitDialog(const QWidget* outer)
    {
        // A button's menu has an event loop of its own too.
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget()))
            menu->close();
        const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog.isNull() || dialog == outer || dialog->objectName() == "progress")
            return;
        for (int step = 0; step < 6 && !dialog.isNull() && dialog->isVisible(); ++step)
            act();
        if (dialog.isNull() || !dialog->isVisible())
            return;
        if (auto* confirm = dialog->findChild<QAbstractButton*>("confirm"); confirm != nullptr && below(3) > 0)
            confirm->click();
        if (!dialog.isNull() && dialog->isVisible())
            dialog->reject();
    }

    void undoSeveral()
    {
        for (std::uint32_t steps = below(5); steps > 0; --steps)
            m_desk.find<QAction>("undo")->trigger();
    }

    void triggerAction()
    {
        // These would leave the match or the window, run on the clock, or take long for what other tests cover.
        static const QStringList avoided{"",
                                         "newMatch",
                                         "newWordGame",
                                         "runAgain",
                                         "makeBooks",
                                         "addBooks",
                                         "closeMatch",
                                         "paste",
                                         "exampleScript",
                                         "exampleCards",
                                         "exampleNight",
                                         "exampleWords",
                                         "timedCalling",
                                         "generate",
                                         "restoreBackup",
                                         "systemTheme",
                                         "lightTheme",
                                         "darkTheme"};
        QList<QAction*> enabled = m_desk.window().findChildren<QAction*>();
        enabled.removeIf([](const QAction* action) {
            return !action->isEnabled() || avoided.contains(action->objectName()) ||
                   action->objectName().startsWith("language");
        });
        enabled[below(enabled.size())]->trigger();
    }

    QWidget* randomWidget(const QWidget& root)
    {
        QList<QWidget*> widgets = root.findChildren<QWidget*>();
        widgets.removeIf([&root](const QWidget* widget) {
            const bool takesInput =
                widget->focusPolicy() != Qt::NoFocus || widget->objectName() == "qt_scrollarea_viewport";
            // The system's print dialog is not the product's, and would look for printers.
            const bool isAvoided =
                QStringList{"print", "timedCallingButton", "addBooksButton", "runAgainButton"}.contains(
                    widget->objectName());
            return !takesInput || isAvoided || !widget->isVisible() || !widget->isEnabled() ||
                   widget->window() != &root || widget->size().isEmpty();
        });
        return widgets.isEmpty() ? nullptr : widgets[below(widgets.size())];
    }

    void type(QWidget& widget)
    {
        static const QStringList texts{"7", "3-9", "B2", "12 40", "x", "<i>&", "0", "999"};
        constexpr std::array keys{Qt::Key_Return, Qt::Key_Return, Qt::Key_Down,  Qt::Key_Up,
                                  Qt::Key_Right,  Qt::Key_End,    Qt::Key_Space, Qt::Key_Delete};
        const QPointer alive = &widget;
        if (widget.inherits("QLineEdit")) {
            QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(&widget, texts[below(texts.size())]);
        }
        // In the print dialog, Enter would print.
        if (const Qt::Key key = keys[below(keys.size())];
            !alive.isNull() && (key != Qt::Key_Return || !widget.window()->inherits("bingo::ui::PrintDialog")))
            QTest::keyClick(&widget, key);
    }

    Desk& m_desk;
    RandomSource m_random;
};

Match matchFor(uint seed)
{
    if (seed == 5)
        return nightOf(deckOfKind("90", 6), Programme::tambola());
    if (seed == 7)
        return nightOf(deckOfKind("words4", 6), Programme::suggestedFor(Grid::square(4)));
    if (seed == 9) {
        const Match empty = newWordMatch(seed);
        WordGame game{.unnamedPlayers = 4, .hasFreshCards = true};
        for (const Item& item : wordsOf("animals.txt"))
            game.list.push_back({item.text});
        return edited(empty, edits::setWordGame(empty, game));
    }
    if (seed == 8)
        return fundraiser(6);
    return seed % 2 == 1 ? playedScript() : suggestedNight(*sampleNight().deck(0));
}

/// All that a finished game must keep. A card's label is not part of it.
auto recordOf(const Match& match, PrizeIndex index)
{
    const Prize& game = match.prize(index);
    const Lineup lineup(match, index);
    std::vector<std::tuple<CardIndex, Hand, std::string>> cards;
    cards.reserve(lineup.size());
    for (Place place = 0; place < lineup.size(); ++place)
        cards.emplace_back(lineup.deckIndex(place), lineup.hand(place), lineup.holder(lineup.deckIndex(place)));
    return std::tuple(cards, match.callsOf(index), game.claims, game.goal, game.name, game.award, game.finished);
}

/// Answers the window's questions at random, and sees every step that changes a finished game.
class Witness : public QObject {
public:
    Witness(Desk& desk, std::uint32_t seed)
        : m_document(desk.document())
        , m_before(m_document.match())
    {
        desk.prompts.otherwise = [this, random = seededRandom(seed)](const Prompts::Question& question) {
            m_hasAgreed = question.detail.contains("Game ") && randomBelow(2, random) == 0;
            return m_hasAgreed ? std::optional(0) : std::nullopt;
        };
        connect(&m_document, &Document::logged, this, &Witness::inspect);
    }

    QStringList unasked;
    int agreed = 0;

private:
    void inspect(const LogEntry& entry)
    {
        const Match before = std::exchange(m_before, m_document.match());
        const bool hasAgreed = std::exchange(m_hasAgreed, false);
        // A night's desk asks only about what was paid, and has a random test of its own.
        static const QRegularExpression deskStep(
            "^(Undo: |Redo: )?(Take back|Clear the calls|Accept|Reject|Withdraw|Announce|Make game|Finish "
            "game|Call|Draw|.* should have been)");
        if (m_document.isNight() && deskStep.match(QString::fromStdString(entry.text)).hasMatch())
            return;
        for (PrizeIndex game = 0; game < before.prizeCount(); ++game) {
            const auto now = m_before.indexOf(before.prize(game).id);
            if (!before.prize(game).finished || (now && recordOf(before, game) == recordOf(m_before, *now)))
                continue;
            agreed += hasAgreed ? 1 : 0;
            if (!hasAgreed && !entry.text.starts_with("Reopen game"))
                unasked << QString::fromStdString(entry.text);
        }
    }

    Document& m_document;
    Match m_before;
    bool m_hasAgreed = false;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void randomActionsKeepTheWindowTheMatchAndTheFileInStep_data()
    {
        QTest::addColumn<uint>("seed");
        QTest::newRow("scored") << 1U;
        QTest::newRow("night") << 2U;
        QTest::newRow("scored again") << 3U;
        QTest::newRow("night again") << 4U;
        QTest::newRow("tambola") << 5U;
        QTest::newRow("words") << 7U;
        QTest::newRow("fundraiser") << 8U;
        QTest::newRow("words from a list") << 9U;
    }

    void randomActionsKeepTheWindowTheMatchAndTheFileInStep()
    {
        QFETCH(const uint, seed);
        Desk desk;
        const Match start = matchFor(seed);
        desk.openMatch(start);
        Document& document = desk.document();
        Witness witness(desk, seed);
        // Background work makes each run another, so one goes on until it has changed a finished game.
        for (Monkey monkey(desk, seed); monkey.actions < (witness.agreed > 0 ? 2000 : 20'000);) {
            monkey.act();
            QCoreApplication::processEvents();
            const GameState fresh(document.match(), document.gameIndex());
            QCOMPARE(document.latestState()->ranking(), fresh.ranking());
            QCOMPARE(document.latestState()->sheet().calls(), fresh.sheet().calls());
            QCOMPARE(static_cast<Place>(desk.items("cards").size()), fresh.lineup().size());
            QCOMPARE(desk.find<QAbstractItemView>("games")->currentIndex().row(),
                     static_cast<int>(document.gameIndex()));
        }
        QCOMPARE(witness.unasked.join(", "), "");
        QVERIFY(witness.agreed > 0);
        QVERIFY(document.session().log().size() > 100);
        QCOMPARE(readMatchFile(document.session().path()), document.session().record());
        desk.prompts.otherwise = [](const Prompts::Question& question) { return question.answers.size() - 1; };
        document.send(desk::Answer{"cancel"});
        while (document.history().canUndo()) {
            const int steps = document.history().index();
            document.undo();
            if (document.isAsking())
                document.send(desk::Answer{"take-back"});
            QCOMPARE(document.history().index(), steps - 1);
        }
        // What the monkey has let stand stays paid.
        Match undone = factsOf(document.match());
        for (const auto& [id, payout] : document.match().payouts())
            applyEdit(undone, {change::SetPayout{id, std::nullopt}});
        QCOMPARE(undone, factsOf(start));
    }
};

const Suite<MonkeyTest> suite;

} // namespace monkey_test

#include "monkey_test.moc"
