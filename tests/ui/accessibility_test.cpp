#include "core/door/sales.h"
#include "core/edit/new_matches.h"
#include "tests/support/desk.h"
#include "tests/support/phone.h"
#include "tests/support/suite.h"
#include "ui/parts/cards/game_pictures.h"
#include "ui/parts/files/drafts.h"
#include "ui/toolkit/style/theme.h"
#include "ui/toolkit/widgets/elided_label.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMutex>
#include <QPainter>
#include <QPushButton>
#include <QScopeGuard>
#include <QStyleOptionFrame>
#include <QTextDocument>

namespace accessibility_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

constexpr std::array pages{"showPlay", "showResults", "showEquivalence", "showOdds"};
constexpr std::array dialogs{"newMatch", "addCard",   "editGame",   "cardsInPlay",  "editProgramme",
                             "voice",    "nicknames", "cardDesign", "correctCall",  "addList",
                             "generate", "repair",    "print",      "report",       "log",
                             "rules",    "shortcuts", "removeCard", "restoreBackup"};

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

bool hasCutPlaceholder(const QLineEdit& field)
{
    QStyleOptionFrame frame;
    frame.initFrom(&field);
    const int room = field.style()->subElementRect(QStyle::SE_LineEditContents, &frame, &field).width();
    constexpr int margins = 4;
    return field.text().isEmpty() && field.fontMetrics().horizontalAdvance(field.placeholderText()) > room - margins;
}

/// The labels, buttons and boxes that have less room than their text needs, overlap, or reach past what holds them.
QStringList clippedControls(const QWidget* root)
{
    // A widget that rewords itself to fit needs a second round of layout.
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    QStringList clipped;
    for (const QWidget* widget : root->findChildren<QWidget*>()) {
        if (const auto* field = qobject_cast<const QLineEdit*>(widget);
            field != nullptr && field->isVisible() && field->window() == root && hasCutPlaceholder(*field))
            clipped << field->objectName() + ' ' + field->placeholderText();
        const auto* label = qobject_cast<const QLabel*>(widget);
        const bool hasText = label != nullptr || widget->inherits("QComboBox") ||
                             (widget->inherits("QAbstractButton") && !widget->property("text").toString().isEmpty());
        if (!hasText || !widget->isVisible() || widget->window() != root)
            continue;
        QSize needed = widget->sizeHint();
        if (const auto* elided = qobject_cast<const ElidedLabel*>(widget))
            needed.setWidth(elided->isCut() ? needed.width() : 0);
        else if (label != nullptr && label->wordWrap())
            needed = {0, label->text().isEmpty() ? 0 : label->heightForWidth(label->width())};
        const auto overlaps = [widget](const QWidget* sibling) {
            return sibling != widget && sibling->isVisible() && !sibling->isWindow() &&
                   sibling->geometry().intersects(widget->geometry());
        };
        const auto siblings = widget->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        if (widget->size().expandedTo(needed) != widget->size() || std::ranges::any_of(siblings, overlaps) ||
            !widget->parentWidget()->rect().contains(widget->geometry()))
            clipped << widget->objectName() + ' ' + widget->property("text").toString();
    }
    return clipped;
}

/// Those of `texts` whose underlined letter an earlier one has taken.
QStringList clashingMnemonics(const QStringList& texts)
{
    QStringList clashing;
    QList<QKeySequence> taken;
    for (const QString& text : texts) {
        const QKeySequence key = QKeySequence::mnemonic(text);
        if (!key.isEmpty() && taken.contains(key))
            clashing << text;
        taken << key;
    }
    return clashing;
}

QStringList textsIn(const QWidget* window)
{
    QStringList texts;
    for (const QWidget* widget : window->findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->window() == window)
            texts << widget->property("text").toString();
    }
    // A dialog's actions have shortcuts, but no letters on show.
    const QWidget* menu = window->inherits("QMenu") ? window : window->findChild<QMenuBar*>();
    for (const QAction* action : menu != nullptr ? menu->actions() : QList<QAction*>())
        texts << action->text();
    return texts;
}

/// Is asked last, and so learns which of the window's texts no catalogue has under the name that it was asked by.
class MissedTexts : public QTranslator {
public:
    MissedTexts() { QCoreApplication::installTranslator(this); }

    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* text, const char* /*comment*/, int /*count*/) const override
    {
        const QMutexLocker locker(&m_mutex);
        if (const QString name = context; !name.startsWith('Q') && name != "MAC_APPLICATION_MENU")
            m_texts << name + " has no translation of " + text;
        return {};
    }
    [[nodiscard]] QStringList texts() const
    {
        const QMutexLocker locker(&m_mutex);
        return m_texts.values();
    }

private:
    mutable QMutex m_mutex;
    mutable QSet<QString> m_texts;
};

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void allTextHasEnoughContrast()
    {
        for (const Colors& c : {Colors::light(), Colors::dark()}) {
            std::vector<std::pair<QColor, QColor>> pairs{
                {c.onAccent, c.accent}, {c.onPattern, c.pattern}, {c.onGold, c.gold},       {c.text, c.lineTint},
                {c.square, c.surface},  {c.pattern, c.surface},   {c.pattern, c.accentTint}};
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

    void aCardFromKeptPiecesLooksLikeOneDrawnAfresh()
    {
        struct Canvas : QWidget {
            CardPicture picture = markedPicture(sampleScript().deck(0)->hand(0), HighestScore(),
                                                CallSheet(callsOf("1 2 3 4 5 9 13 14 15")));
            void paintOn(QPaintDevice* device) const
            {
                QPainter painter(device);
                painter.fillRect(rect(), Qt::white);
                paintCard(painter, QRectF(rect()).adjusted(0.3, 0.6, 0, 0), picture, Colors::light(), Finish::Bare);
            }
            void paintEvent(QPaintEvent* /*event*/) override { paintOn(this); }
        } canvas;
        canvas.resize(173, 173);
        const QImage kept = canvas.grab().toImage();
        QImage afresh = kept.copy();
        canvas.paintOn(&afresh);

        int different = 0;
        for (int y = 0; y < kept.height(); ++y) {
            for (int x = 0; x < kept.width(); ++x)
                different += std::abs(qGray(kept.pixel(x, y)) - qGray(afresh.pixel(x, y))) > 48 ? 1 : 0;
        }
        QCOMPARE(different, 0);
    }

    void everythingHasANameAndFits_data()
    {
        QTest::addColumn<QSize>("screen");
        QTest::addColumn<int>("points");
        QTest::addColumn<QString>("family");
        QTest::addColumn<QString>("language");
        QTest::newRow("small screen") << QSize(1024, 640) << 10 << "Noto Sans" << "en";
        QTest::newRow("wide font") << QSize(1024, 640) << 10 << "DejaVu Sans" << "en";
        QTest::newRow("large font") << QSize(1280, 800) << 14 << "Noto Sans" << "en";
        for (const char* language : {"de", "es", "fr", "pt"})
            QTest::newRow(language) << QSize(1024, 640) << 10 << "Noto Sans" << language;
    }

    void everythingHasANameAndFits()
    {
        QFETCH(const QSize, screen);
        QFETCH(const int, points);
        QFETCH(const QString, family);
        const auto restoreFont = qScopeGuard([usual = QApplication::font()] { QApplication::setFont(usual); });
        QApplication::setFont({family, points});
        QFETCH(const QString, language);
        const MissedTexts missed;
        Desk desk(language);
        desk.window().resize(screen);
        QCOMPARE(clippedControls(&desk.window()).join(", "), "");
        desk.openMatch(suggestedNight(dealHallDeck(30, seededRandom(1))));
        desk.call("1-9");
        if (language == "en") {
            BINGO_CONTAINS(desk.find("board")->accessibleDescription(), "B1 was call 1");
            BINGO_CONTAINS(
                desk.find<CardGrid>("cards")->model()->index(0, 0).data(Qt::AccessibleDescriptionRole).toString(),
                "free called");
        }
        desk.clickCard("cards", 0);

        QStringList faults;
        const auto inspect = [&](const QString& name, const QWidget* window) {
            for (const QString& control : unnamedControls(window))
                faults << name + " has no name for " + control;
            for (const QString& control : clippedControls(window))
                faults << name + " clips " + control;
            for (const QString& text : clashingMnemonics(textsIn(window)))
                faults << name + " repeats the letter of " + text;
            if (const auto* button = qobject_cast<QPushButton*>(window->focusWidget());
                window->isModal() && button != nullptr && !button->isDefault())
                faults << name + " opens with the keyboard on " + button->text();
            if (window->size().expandedTo(screen) != screen)
                faults << name + " is larger than the screen: " + QDebug::toString(window->size());
        };
        for (const QString page : pages) {
            desk.trigger(page);
            QTRY_VERIFY_WITH_TIMEOUT(desk.text("oddsSentence") !=
                                         QCoreApplication::translate("bingo::ui::OddsPage", "Working out the odds…"),
                                     120'000);
            inspect(page, &desk.window());
            QVERIFY(desk.find("find")->isVisible());
        }
        desk.trigger("showEquivalence");
        desk.clickCard("box", 0);
        desk.clickCard("box", 1);
        inspect("a comparison", &desk.window());
        desk.trigger("showPlay");
        Desk::press(Qt::Key_Escape);
        for (const QString arrangement : {"all cards", "caller's page"}) {
            desk.click("switchArrangement");
            inspect(arrangement, &desk.window());
            Desk::claim("1");
            inspect(arrangement + " with a claim", &desk.window());
            Desk::press(Qt::Key_Escape);
            Desk::press(Qt::Key_Down);
            inspect(arrangement + " while looking", &desk.window());
            Desk::press(Qt::Key_Escape);
        }
        desk.clickCard("cards", 0);
        for (const QMenu* menu : desk.window().findChildren<QMenu*>())
            faults << clashingMnemonics(textsIn(menu));
        for (const QString action : dialogs)
            desk.inDialog(action, [&](const Driver& dialog) { inspect(action, dialog.root()); });
        desk.inDialog(
            "importCards", [&](const Driver& dialog) { inspect("import", dialog.root()); },
            dataPath("cards/titled-blocks.csv"));
        desk.inDialog(
            "importCards", [&](const Driver& dialog) { inspect("encoding", dialog.root()); },
            dataPath("encodings/windows-1250.csv"));
        desk.trigger("finishGame");
        inspect("finished", &desk.window());
        for (const QString action : {"addCard", "cardsInPlay"})
            desk.inDialog(action, [&](const Driver& dialog) { inspect("finished " + action, dialog.root()); });

        desk.restart();
        desk.window().resize(screen);
        Match night = fundraiser();
        applyEdit(night, edits::setExtras(night, {{"Hall", -123'456}}));
        desk.openMatch(night);
        for (const QString action : {"makeBooks", "addBooks", "printBooks", "prices", "advanceSales", "treasurer"})
            desk.inDialog(action, [&](const Driver& dialog) { inspect(action, dialog.root()); });
        desk.click("sell");
        desk.trigger("draw");
        desk.trigger("cardsInPlay");
        desk.clickRow("sales", 0);
        inspect("door", &desk.window());
        for (const QString button : {"correctSale", "refundSale"})
            desk.inDialogs([&] { desk.click(button); },
                           {[&](const Driver& dialog) { inspect(button, dialog.root()); }});
        for (const QString page : pages) {
            desk.trigger(page);
            inspect(page + " beside the door", &desk.window());
        }
        desk.prompts.otherwise = [](const Prompts::Question&) { return 0; };
        desk.restart();
        desk.window().resize(screen);
        desk.openMatch(stagedNight());
        desk.trigger("phones");
        for (const char* name : {"A rather long name of a guest", "Bob"})
            Phone(desk.text("phoneAddress")).post("/join", name);
        desk.clickRow("seats", 0);
        for (const QString button : {"showLink", "printSign"})
            desk.inDialogs([&] { desk.click(button); },
                           {[&](const Driver& dialog) { inspect(button, dialog.root()); }});
        inspect("phones", &desk.window());
        desk.click("cannotConnect");
        inspect("phones' help", &desk.window());
        desk.trigger("draw");
        for (const PhoneSeats seats = desk.document().match().seats(); const auto& [token, seat] : seats)
            Phone(desk.text("phoneAddress")).post(QString("/p/%1/bingo").arg(token.c_str()));
        desk.trigger("showPlay");
        inspect("phones' claims", &desk.window());
        desk.trigger("phones");
        desk.click("stopPhones");
        inspect("phones off", &desk.window());

        desk.open(dataPath("script/full.txt"));
        desk.document().showGame(27);
        desk.clickCard("cards", 0);
        for (const QString view : {"largeView", "wallView"}) {
            desk.click(view);
            inspect(view, &desk.window());
        }
        desk.inDialogs([&] { desk.click("explainSeed"); },
                       {[&](const Driver& dialog) { inspect("seed", dialog.root()); }});
        for (const QString action : {"compareOutput", "addCard", "editCard"})
            desk.inDialog(action, [&](const Driver& dialog) { inspect("scored " + action, dialog.root()); });
        desk.trigger("showText");
        inspect("text", &desk.window());
        desk.open(dataPath("stack/sample.txt"));
        inspect("groups", &desk.window());

        desk.trigger("exampleWords");
        desk.prompts.files << desk.path("cards.pdf");
        desk.inDialog("print", [](const Driver& dialog) { dialog.click("exportPdf"); });
        desk.click("playWords");
        desk.trigger("draw");
        desk.trigger("editItems");
        desk.click("playersSection");
        desk.fill("playerCount", "21");
        for (const QString section : {"designSection", "playersSection", "listSection"}) {
            desk.click(section);
            inspect(section, &desk.window());
        }
        desk.inDialog("print", [&](const Driver& dialog) { inspect("new cards", dialog.root()); });
        desk.choose("size", 2);
        desk.click("music");
        desk.trigger("clearList");
        QApplication::clipboard()->setText("A very long name of a singer - A very long name of a song\nB - C");
        desk.click("pasteWords");
        inspect("a list to split", &desk.window());
        desk.trigger("undo");
        desk.trigger("undo");
        inspect("a list with every choice", &desk.window());

        for (int draft = 0; draft < 3; ++draft)
            writeBytes(drafts::newPath("Kept"), writeMatchBytes({sampleScript()}));
        desk.trigger("closeMatch");
        inspect("the first screen", &desk.window());
        if (language != "en")
            faults << missed.texts();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void tabReachesEveryControlOfEveryPage()
    {
        Desk desk;
        desk.open(dataPath("stack/sample.txt"));
        for (const QString& page : QStringList(pages.begin(), pages.end()) + QStringList{"showText"}) {
            desk.trigger(page);
            QList<QWidget*> unreached = desk.window().findChildren<QWidget*>();
            // The tool bar repeats the menus, which have the keyboard's own way in.
            unreached.removeIf([](const QWidget* widget) {
                const bool isControl = widget->inherits("QAbstractButton") || widget->focusPolicy() != Qt::NoFocus;
                return !isControl || !widget->isVisible() || !widget->isEnabled() || widget->focusProxy() != nullptr ||
                       (widget->inherits("QToolButton") && widget->parentWidget()->inherits("QToolBar"));
            });
            QVERIFY(unreached.size() > 5);
            for (int step = 0; step < 40; ++step) {
                Desk::press(Qt::Key_Tab);
                unreached.removeAll(QApplication::focusWidget());
            }
            for (const QWidget* widget : std::as_const(unreached))
                QFAIL(qPrintable(page + ": " + widget->metaObject()->className() + ' ' + widget->objectName()));
        }
    }

    void tabGoesFromTheEntryDownThePanelAndRoundFromTheLeft()
    {
        Desk desk;
        desk.open(dataPath("script/sample.txt"));
        desk.click("reopenButton");
        QStringList order;
        for (int step = 0; step < 18; ++step) {
            Desk::press(Qt::Key_Tab);
            order << QApplication::focusWidget()->objectName();
        }
        QCOMPARE(order.join(' '),
                 "drawButton board callList runReplay largeCard breakdown explainSeed find games editGameButton "
                 "deleteGameButton moveGameDownButton pages wallView largeView order cards callEntry");
        desk.find("board")->setFocus();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Space})
            Desk::press(key);
        QCOMPARE(desk.document().calls().back(), Ball(17));
    }

    void aLongOrRightToLeftNameLeavesItsSentenceWhole()
    {
        const auto resultFor = [](const QString& name) {
            Desk desk;
            desk.openMatch(matchOf(Deck(25, {{Label(name.toStdString()), sampleScript().deck(0)->hand(0)}}), {}));
            desk.call("1-25");
            return std::pair(desk.text("result"), desk.items("standings").first());
        };
        const auto [result, standing] = resultFor(QString(200, 'W'));
        QCOMPARE(result, QString(31, 'W') + "… wins with 12 points");
        QVERIFY(standing.contains(QString(200, 'W')));
        QCOMPARE(resultFor(QString("😀").repeated(100)).first, QString("😀").repeated(15) + "… wins with 12 points");
        QCOMPARE(resultFor("Ann כהן").first, "\u200e\u2068Ann כהן\u2069 wins with 12 points");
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
        for (const QString page : pages) {
            desk.trigger(page);
            QVERIFY(desk.window().minimumSizeHint().width() <= 1024);
            for (const QLabel* label : desk.window().findChildren<QLabel*>())
                QVERIFY(!label->text().contains('<') || label->textFormat() == Qt::PlainText);
        }
        desk.trigger("showPlay");
        desk.clickCard("cards", 0);
        desk.prompts.answers << "Take Out of Play";
        desk.inDialog("removeCard", [](const Driver& dialog) { dialog.click("confirm"); });
        QCOMPARE(desk.find<QAction>("undo")->text(), "&Undo Remove <b>Tom && Jerry</b> %1");
    }
};

const Suite<AccessibilityTest> suite;

} // namespace accessibility_test

#include "accessibility_test.moc"
