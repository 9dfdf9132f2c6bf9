#include "tests/support/desk.h"

#include "ui/document/settings.h"
#include "ui/toolkit/style/theme.h"
#include "ui/toolkit/widgets/cell_grid.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTimer>

namespace bingo::test {
namespace {

void require(bool holds, const QString& problem)
{
    if (!holds)
        throw std::logic_error(problem.toStdString());
}

void activate(QWidget* window)
{
    QCoreApplication::processEvents();
    window->activateWindow();
    require(QTest::qWaitFor([window] { return QApplication::activeWindow() == window; }),
            "a window did not become active");
}

} // namespace

std::optional<int> ScriptedPrompts::ask(QWidget* /*parent*/, const Question& question)
{
    asked << question.text;
    detail = question.detail;
    if (answers.isEmpty())
        return otherwise ? otherwise(question) : std::nullopt;
    const QString answer = answers.takeFirst();
    const auto index = QStringList(question.answers).replaceInStrings("&", "").indexOf(answer);
    require(index >= 0, answer + " is not offered");
    return static_cast<int>(index);
}

void ScriptedPrompts::tell(QWidget* /*parent*/, const QString& text, const QStringList& details)
{
    told += text + '\n' + details.join('\n') + '\n';
}

QString Driver::text(const QString& name) const
{
    const QWidget* widget = find(name);
    return widget->property(qobject_cast<const QPlainTextEdit*>(widget) != nullptr ? "plainText" : "text").toString();
}

QStringList Driver::items(const QString& view) const
{
    const QAbstractItemModel& model = *find<QAbstractItemView>(view)->model();
    QStringList texts;
    for (int cell = 0; cell < model.rowCount() * model.columnCount(); ++cell) {
        const QModelIndex index = model.index(cell / model.columnCount(), cell % model.columnCount());
        if (const QVariant spoken = index.data(Qt::AccessibleTextRole); spoken.isValid() || index.data().isValid())
            texts << (spoken.isValid() ? spoken : index.data()).toString();
    }
    return texts;
}

void Driver::click(const QString& name) const
{
    auto* button = find<QAbstractButton>(name);
    require(button->isVisible() && button->isEnabled(), name + " cannot be clicked");
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
}

void Driver::clickRow(const QString& view, int row) const
{
    auto* list = find<QAbstractItemView>(view);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(list->model()->index(row, 0)).center());
}

void Driver::pointAt(QWidget* widget, const QPointF& position)
{
    QTest::mouseMove(widget->window()->windowHandle(), widget->mapTo(widget->window(), position.toPoint()));
}

void Driver::clickCell(const QString& grid, int cell) const
{
    auto* cells = find<ui::CellGrid>(grid);
    QTest::mouseClick(cells, Qt::LeftButton, {}, cells->cellRect(cell).center().toPoint());
}

void Driver::fill(const QString& field, const QString& text) const
{
    find(field)->setFocus();
    press(Qt::CTRL | Qt::Key_A);
    press(Qt::Key_Backspace);
    type(text);
}

void Driver::choose(const QString& box, int index) const
{
    auto* choices = find<QComboBox>(box);
    QTest::keyClick(choices, Qt::Key_Home);
    for (int step = 0; step < index; ++step)
        QTest::keyClick(choices, Qt::Key_Down);
    require(choices->currentIndex() == index, box + " has no such choice");
}

void Driver::type(const QString& text)
{
    for (const QChar character : text) {
        require(QApplication::focusWidget() != nullptr, "nothing has the keyboard");
        const auto key = static_cast<Qt::Key>(character.toUpper().unicode());
        QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(), key, QString(character), {});
    }
}

void Driver::press(QKeyCombination keys)
{
    require(QApplication::focusWidget() != nullptr, "nothing has the keyboard");
    QTest::keyClick(QApplication::focusWidget(), keys.key(), keys.keyboardModifiers());
}

void Driver::hold(QKeyCombination keys)
{
    const auto send = [keys](QEvent::Type type, bool isRepeat) {
        qt_handleKeyEvent(QGuiApplication::focusWindow(), type, keys.key(), keys.keyboardModifiers(), {}, isRepeat);
    };
    // These events carry the real time, and must not pass for the second of a doubled key.
    QTest::qWait(350);
    send(QEvent::KeyPress, false);
    for (int repeat = 0; repeat < 10; ++repeat) {
        send(QEvent::KeyRelease, true);
        send(QEvent::KeyPress, true);
    }
    send(QEvent::KeyRelease, false);
}

void Driver::pressTwice(QKeyCombination keys)
{
    static ulong time = 1'000'000'000;
    for (const ulong pause : {5000, 100}) {
        time += pause;
        if (qt_sendShortcutOverrideEvent(QApplication::focusWidget(), time, keys.key(), keys.keyboardModifiers()))
            continue;
        QKeyEvent press(QEvent::KeyPress, keys.key(), keys.keyboardModifiers());
        press.setTimestamp(time);
        QCoreApplication::sendEvent(QApplication::focusWidget(), &press);
    }
}

void Driver::inDialogs(const std::function<void()>& open, std::deque<Use> uses) const
{
    const QWidget* const outer = QApplication::activeModalWidget();

    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog.isNull() || dialog == outer || dialog->objectName() == "progress")
            return;
        if (uses.empty()) {
            QTest::qFail(qPrintable("an unexpected dialog came up: " + dialog->windowTitle()), __FILE__, __LINE__);
            dialog->reject();
            return;
        }
        watch.stop();
        const Use use = std::move(uses.front());
        uses.pop_front();
        // An exception must not pass through Qt's event loop.
        try {
            activate(dialog);
            use(Driver(dialog));
        } catch (const std::exception& error) {
            QTest::qFail(error.what(), __FILE__, __LINE__);
        }
        if (!dialog.isNull() && dialog->isVisible())
            dialog->reject();
        watch.start();
    });
    watch.start(1);
    open();
    require(uses.empty(), "no dialog came up");
    if (m_root->isVisible())
        activate(m_root);
}

Desk::Desk(const QString& language)
    : Driver(nullptr)
{
    // The offscreen platform remarks on every window that it cannot do this.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith("This plugin does not support"))
                usual(type, context, text);
        });
    qputenv("XDG_DATA_HOME", path("data").toLocal8Bit());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("config"));
    QCoreApplication::setOrganizationName("bingodesk");
    ui::settings::language.set(language);
    ui::applyTheme(ui::Theme::Light);
    restart();
}

Desk::~Desk() = default;

void Desk::restart()
{
    m_window.reset();
    m_window = std::make_unique<ui::TranslatedWindow>(ui::Services{prompts, waiter, speaker, network, seededRandom(1)});
    setRoot(&window());
    window().resize(1280, 800);
    activate(&window());
}

void Desk::trigger(const QString& action) const
{
    require(find<QAction>(action)->isEnabled(), action + " is not enabled");
    find<QAction>(action)->trigger();
    QCoreApplication::processEvents();
}

void Desk::inDialog(const QString& action, const std::function<void(const Driver&)>& use, const QString& file)
{
    if (!file.isEmpty())
        prompts.files.prepend(file);
    Driver::inDialog([&] { trigger(action); }, use);
}

void Desk::open(const QString& path)
{
    // Save would write to a script or stack itself.
    const bool isSample = path.startsWith(dataPath("script/")) || path.startsWith(dataPath("stack/"));
    const QString own = this->path(QFileInfo(path).fileName());
    if (isSample)
        writeBytes(own, bytesOf(path));
    prompts.files.prepend(isSample ? own : path);
    trigger("open");
    // A slow machine shows a progress dialog, and with no window manager nothing gives the keyboard back.
    activate(&window());
}

void Desk::openText(const QString& text)
{
    writeBytes(path("input.txt"), text.toStdString());
    open(path("input.txt"));
}

void Desk::openMatch(const Match& match)
{
    writeBytes(path("match.bingo"), writeMatchBytes({match}));
    open(path("match.bingo"));
}

void Desk::call(const QString& typed) const
{
    require(find("callEntry")->hasFocus(), "the call entry does not have the keyboard");
    type(typed);
    press(Qt::Key_Return);
}

void Desk::claim(const QString& typed)
{
    press(Qt::Key_F8);
    type(typed);
    press(Qt::Key_Return);
}

void Desk::acceptClaim(const QString& typed)
{
    claim(typed);
    press(Qt::Key_F3);
    press(Qt::Key_Return);
}

void Desk::clickStep(const QString& label) const
{
    QCoreApplication::processEvents();
    for (const QAbstractButton* button : find("deskBar")->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().startsWith(label))
            return click(button->objectName());
    }
    require(false, label + " is not offered");
}

QString Desk::room() const
{
    const QWidget* preview = find("roomPreview");
    return preview->accessibleName() + ": " + preview->accessibleDescription().simplified();
}

QColor Desk::colorAt(const QString& grid, int item, Cell cell, QPointF offset) const
{
    const auto* cards = find<ui::CardGrid>(grid);
    const QRectF rect = cards->geometryOf(item).cell(cell);
    const QPointF point = rect.center() + offset * rect.width();
    return cards->viewport()->grab().toImage().pixelColor(static_cast<int>(point.x()), static_cast<int>(point.y()));
}

ui::CardPicture Desk::picture(const QString& grid, int item) const
{
    const QAbstractItemModel& cards = *find<ui::CardGrid>(grid)->model();
    return cards.index(item / cards.columnCount(), item % cards.columnCount())
        .data(ui::CardPicture::role)
        .value<ui::CardPicture>();
}

void Desk::clickCard(const QString& grid, int item, bool onSameAs) const
{
    QCoreApplication::processEvents();
    const auto* cards = find<ui::CardGrid>(grid);
    const ui::CardGeometry card = cards->geometryOf(item);
    QTest::mouseClick(cards->viewport(), Qt::LeftButton, {},
                      (onSameAs ? card.sameAsMark(picture(grid, item)) : card.outline()).center().toPoint());
}

std::vector<platform::Network> loopbackNetworks()
{
    using enum platform::Network::Kind;
    const qint64 process = QCoreApplication::applicationPid();
    const QString own = QString("127.%1.%2.2").arg(process / 250 % 250 + 1).arg(process % 250);
    return {{"lo", "127.0.0.1", Loopback}, {"wlan0", own.toStdString(), Wireless}};
}

} // namespace bingo::test
