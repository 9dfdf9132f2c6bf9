#include "ui/night/flashboard_control.h"

#include "ui/document/settings.h"
#include "ui/play/caller.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QScreen>
#include <QShortcut>
#include <QWindow>

namespace bingo::ui {
namespace {

QString nameOf(const QScreen* screen)
{
    return QString("(%1)").arg(screen != nullptr ? "screen " + screen->name() : "window");
}

} // namespace

FlashboardControl::FlashboardControl(const Context& context, Caller& caller)
    : ActionGroup(context)
    , m_board(std::make_unique<Flashboard>(context.document))
    , m_toggle(addAction({"showFlashboard", tr("&Flashboard"), Needs::OpenMatch, Qt::Key_F11}, [] {}))
    , m_escape(new QShortcut(QKeySequence::Cancel, context.window))
{
    m_toggle->setCheckable(true);
    m_escape->setEnabled(false);
    const auto switchOff = [this] { m_toggle->setChecked(false); };
    connect(m_toggle, &QAction::toggled, this, &FlashboardControl::place);
    connect(m_escape, &QShortcut::activated, this, switchOff);
    connect(m_board.get(), &Flashboard::closed, this, switchOff);
    // Not every desktop heeds a window's wish to go without the keyboard.
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [this](const QWindow* focused) {
        QWidget* const dialog = QApplication::activeModalWidget();
        if (focused != nullptr && focused == m_board->windowHandle())
            (dialog != nullptr ? dialog : this->context().window)->activateWindow();
    });
    connect(&document(), &Document::replaced, this,
            [this] { m_toggle->setChecked(m_toggle->isChecked() && document().isOpen()); });
    connect(&caller, &Caller::typed, this, &FlashboardControl::showPrompt);
    connect(&caller, &Caller::complained, this, &FlashboardControl::showPrompt);
    connect(&document(), &Document::storageChanged, this, [this] { showPrompt({}); });
    // When a projector is unplugged, its window would otherwise land on top of the coordinator's.
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, switchOff);
}

FlashboardControl::~FlashboardControl() = default;

void FlashboardControl::fillMenu(QMenu& menu)
{
    menu.addSeparator();
    menu.addAction(m_toggle);
    QMenu* displays = menu.addMenu(tr("Flashboard &Display"));
    displays->setObjectName("displayMenu");
    connect(displays, &QMenu::aboutToShow, this, [this, displays] { fillDisplays(*displays); });
}

QScreen* FlashboardControl::chosenScreen() const
{
    const QString chosen = settings::flashboardDisplay.get();
    if (chosen == nameOf(nullptr))
        return nullptr;
    QScreen* best = context().window->screen();
    for (QScreen* screen : QGuiApplication::screens()) {
        if (nameOf(screen) == chosen)
            return screen;
        if (screen != context().window->screen())
            best = screen;
    }
    return best;
}

void FlashboardControl::fillDisplays(QMenu& menu)
{
    menu.clear();
    QList<QScreen*> screens = QGuiApplication::screens();
    screens << nullptr;
    for (const QScreen* screen : std::as_const(screens)) {
        QString text = tr("In a Window");
        if (screen != nullptr) {
            text = tr("%1, %2 × %3")
                       .arg(withoutMnemonics(screen->name()))
                       .arg(screen->size().width())
                       .arg(screen->size().height());
            text += screen == context().window->screen() ? tr(" (this one)") : QString();
        }
        QAction* action = menu.addAction(text, this, [this, name = nameOf(screen)] {
            settings::flashboardDisplay.set(name);
            m_toggle->setChecked(false);
            m_toggle->setChecked(document().isOpen());
        });
        action->setCheckable(true);
        action->setChecked(screen == chosenScreen());
    }
}

void FlashboardControl::place()
{
    m_board->hide();
    uncoverWindow();
    m_waker = m_toggle->isChecked() ? std::make_unique<ScreenWaker>() : nullptr;
    if (m_toggle->isChecked()) {
        if (QScreen* screen = chosenScreen(); screen == context().window->screen())
            coverWindow();
        else
            showInOwnWindow(screen);
    }
    m_escape->setEnabled(coversWindowNow());
    showPrompt({});
}

/// As a window of its own, the board would drop behind the coordinator's whenever a dialog brought that one forward.
void FlashboardControl::coverWindow()
{
    QWidget* const window = context().window;
    m_board->setWindowState(Qt::WindowNoState);
    m_board->setParent(window, Qt::Widget);
    m_board->unsetCursor();
    m_board->setGeometry(window->rect());
    m_board->show();
    m_board->raise();
    window->installEventFilter(this);
    m_stateBeforeCovering = window->windowState();
    window->setWindowState(m_stateBeforeCovering | Qt::WindowFullScreen);
    emit coversWindow();
}

void FlashboardControl::uncoverWindow()
{
    if (!coversWindowNow())
        return;
    m_board->setParent(nullptr);
    context().window->removeEventFilter(this);
    context().window->setWindowState(m_stateBeforeCovering);
}

bool FlashboardControl::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        m_board->setGeometry(context().window->rect());
    return false;
}

void FlashboardControl::showInOwnWindow(QScreen* screen)
{
    m_board->setWindowFlags(Qt::Window | Qt::WindowDoesNotAcceptFocus);
    m_board->setCursor(screen != nullptr ? Qt::BlankCursor : Qt::ArrowCursor);
    if (screen == nullptr) {
        m_board->setWindowState(Qt::WindowNoState);
        m_board->resize(960, 540);
    } else {
        m_board->setScreen(screen);
        m_board->setGeometry(screen->geometry());
        m_board->setWindowState(Qt::WindowFullScreen);
    }
    m_board->show();
}

void FlashboardControl::showPrompt(const QString& text)
{
    QString prompt =
        text.isEmpty()
            ? tr("F5 draws  ·  type a ball and Enter  ·  F8 checks a claim  ·  Down is the next game  ·  Esc goes back")
            : text;
    if (document().session().storage() == Storage::NotSaved)
        prompt = tr("NOT SAVED  ·  %1").arg(prompt);
    m_board->setPrompt(coversWindowNow() ? prompt : QString());
}

} // namespace bingo::ui
