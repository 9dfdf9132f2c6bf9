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
    QScreen* screen = chosenScreen();
    const bool covers = m_toggle->isChecked() && screen == context().window->screen();
    m_escape->setEnabled(covers);
    showPrompt({});
    if (!m_toggle->isChecked()) {
        m_waker.reset();
        m_board->hide();
        return;
    }
    m_waker = std::make_unique<ScreenWaker>();
    // Over the coordinator's window it must stay above that window, although that one keeps the keyboard.
    m_board->createWinId();
    m_board->windowHandle()->setTransientParent(covers ? context().window->windowHandle() : nullptr);
    m_board->setCursor(screen != nullptr && !covers ? Qt::BlankCursor : Qt::ArrowCursor);
    if (screen == nullptr) {
        m_board->setWindowState(Qt::WindowNoState);
        m_board->resize(960, 540);
    } else {
        m_board->setScreen(screen);
        m_board->setGeometry(screen->geometry());
        m_board->setWindowState(Qt::WindowFullScreen);
    }
    m_board->show();
    if (covers)
        emit coversWindow();
}

void FlashboardControl::showPrompt(const QString& text)
{
    QString prompt =
        text.isEmpty() ? tr("F5 draws  ·  type a ball and Enter  ·  F8 checks a claim  ·  Esc goes back") : text;
    if (document().session().storage() == Storage::NotSaved)
        prompt = tr("NOT SAVED  ·  %1").arg(prompt);
    m_board->setPrompt(m_escape->isEnabled() ? prompt : QString());
}

} // namespace bingo::ui
