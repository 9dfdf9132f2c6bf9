#include "ui/pages/play/room/flashboard_control.h"

#include "core/door/sales.h"
#include "core/model/life.h"
#include "ui/document/settings.h"
#include "ui/document/words.h"
#include "ui/pages/play/room/room_control.h"
#include "ui/parts/platform/screen_waker.h"
#include "ui/toolkit/widgets/controls.h"

#include <QApplication>
#include <QMenu>
#include <QScreen>
#include <QWindow>

namespace bingo::ui {

namespace {

/// The settings hold "(screen NAME)" or this.
constexpr auto inAWindow = "(window)";

Display displayOf(const QScreen& screen)
{
    return {QString("(screen %1)").arg(screen.name()), screen.geometry()};
}

QScreen* screenCalled(const QString& name)
{
    const QList<QScreen*> screens = QGuiApplication::screens();
    const auto found = std::ranges::find(screens, name, [](const QScreen* screen) { return displayOf(*screen).name; });
    return found == screens.end() ? nullptr : *found;
}

} // namespace

FlashboardControl::FlashboardControl(const Context& context, RoomControl& room)
    : ActionGroup(context)
    , m_room(room)
    , m_board(new Flashboard(room))
    , m_toggle(
          addAction({"showFlashboard", tr("&Flashboard"), Needs::OpenMatch, Qt::Key_F11}, [this] { switchOnOrOff(); }))
{
    m_toggle->setCheckable(true);
    m_toggle->setAutoRepeat(false);
    connect(m_board, &Flashboard::closed, this, [this] {
        // Every window is closed when the program ends, and then the board is to come back.
        if (m_toggle->isChecked() && this->context().window->isVisible())
            m_toggle->trigger();
    });
    connect(m_board, &Flashboard::buttonClicked, this, &FlashboardControl::guideButtonClicked);
    // Not every desktop heeds a window's wish to go without the keyboard.
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [this](const QWindow* focused) {
        QWidget* const dialog = QApplication::activeModalWidget();
        if (focused != nullptr && focused == m_board->windowHandle())
            (dialog != nullptr ? dialog : this->context().window)->activateWindow();
    });
    connect(&document(), &Document::replaced, this, &FlashboardControl::resume, Qt::QueuedConnection);
    connect(&document(), &Document::storageChanged, this, [this] {
        if (m_toggle->isChecked() && document().isOpen())
            remember();
    });
    watchDisplays();
}

FlashboardControl::~FlashboardControl()
{
    delete m_board;
}

void FlashboardControl::fillMenu(QMenu& menu)
{
    menu.addAction(m_toggle);
    QMenu* displays = menu.addMenu(tr("Flashboard &Display"));
    displays->setObjectName("displayMenu");
    connect(displays, &QMenu::aboutToShow, this, [this, displays] { fillDisplays(*displays); });

    QAction* light = addAction({"lightFlashboard", tr("L&ight Flashboard"), Needs::Nothing},
                               [this] { m_room.setLightLook(!m_room.hasLightLook()); });
    light->setCheckable(true);
    light->setChecked(m_room.hasLightLook());
    menu.addAction(light);
    // One that is on can always be switched off.
    showWhen([this] { return m_toggle->isChecked() || document().match().job() != Job::CheckCards; },
             {m_toggle, displays->menuAction(), light});
}

bool FlashboardControl::coversWindow() const
{
    return !m_board->isWindow();
}

void FlashboardControl::setGuide(const Flashboard::Guide& guide)
{
    m_guide = guide;
    m_board->setGuide(coversWindow() ? guide : Flashboard::Guide());
}

bool FlashboardControl::isUnplugged() const
{
    return m_placement && m_placement->kind == Placement::Kind::Waiting;
}

QString FlashboardControl::trouble() const
{
    if (isUnplugged())
        return tr("The flashboard's display is not there. Plug it in, or press F11 to use this one.");
    return m_mayFallAsleep ? tr("The screen cannot be kept awake here. Switch off the screen saver yourself.")
                           : QString();
}

bool FlashboardControl::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        m_board->setGeometry(context().window->rect());
    return false;
}

Placement FlashboardControl::placementNow(const QString& wanted, bool insists) const
{
    QList<Display> displays;
    for (const QScreen* screen : QGuiApplication::screens())
        displays << displayOf(*screen);
    return Placement::among(displays, displayOf(*context().window->screen()), wanted, insists);
}

void FlashboardControl::fillDisplays(QMenu& menu)
{
    menu.clear();
    const QString chosen = settings::flashboardDisplay.get();
    const auto add = [&](const QString& text, const QString& name) {
        QAction* action = menu.addAction(text, this, [this, name] {
            settings::flashboardDisplay.set(name);
            m_toggle->setChecked(document().isOpen());
            switchOnOrOff();
        });
        action->setCheckable(true);
        action->setChecked(name == (chosen == inAWindow ? chosen : placementNow(chosen, false).display));
    };
    for (const QScreen* screen : QGuiApplication::screens()) {
        const bool isOwn = placementNow(displayOf(*screen).name, false).kind == Placement::Kind::OverTheWindow;
        add((isOwn ? tr("%1, %2 × %3 (shows this window)") : tr("%1, %2 × %3"))
                .arg(withoutMnemonics(screen->name()), QString::number(screen->size().width()),
                     QString::number(screen->size().height())),
            displayOf(*screen).name);
    }
    add(tr("In a Window"), inAWindow);
}

void FlashboardControl::watchDisplays()
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds(300));
    connect(&m_settling, &QTimer::timeout, this, [this] {
        if (!m_placement)
            return;
        const Placement now = placementNow(m_placement->display, !coversWindow());
        const bool isInPlace = now.kind != Placement::Kind::OnAnotherDisplay ||
                               (m_board->isVisible() && m_board->geometry() == screenCalled(now.display)->geometry());
        if (now != m_placement || !isInPlace)
            place(now);
    });

    const auto watch = [this](const QScreen* screen) {
        connect(screen, &QScreen::geometryChanged, &m_settling, qOverload<>(&QTimer::start));
        m_settling.start();
    };
    std::ranges::for_each(QGuiApplication::screens(), watch);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, watch);
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, [this](const QScreen* screen) {
        // Its window would otherwise land on top of the caller's.
        if (m_placement && !coversWindow() && m_placement->display == displayOf(*screen).name)
            m_board->hide();
        m_settling.start();
    });
}

bool FlashboardControl::mayUncover() const
{
    const Match& match = document().match();
    const PrizeIndex live = document().liveIndex();
    const bool isPlaying =
        hasOwnPlay(match, live) && !match.prize(live).finished && !match.stageOf(live).cards.inPlay.empty();
    return !coversWindow() || !(isPlaying || (usesDoor(match) && hasPlay(match))) ||
           context().prompts.ask(context().window, {tr("Show your own page?"),
                                                    tr("If the room sees this display, it may see which cards are "
                                                       "close to winning, any answers, and the takings."),
                                                    {tr("&Show It")},
                                                    Prompts::Default::Cancel});
}

void FlashboardControl::switchOnOrOff()
{
    // With its display gone, what is wanted is the board on this one.
    m_toggle->setChecked(m_toggle->isChecked() || isUnplugged());
    if (!m_toggle->isChecked() && !mayUncover())
        return m_toggle->setChecked(true);
    const QString wanted = settings::flashboardDisplay.get();
    place(m_toggle->isChecked() && wanted != inAWindow ? std::optional(placementNow(wanted, false)) : std::nullopt);
    remember();
}

void FlashboardControl::resume()
{
    const QString path = fromPath(document().session().path());
    const bool wasOn = document().isOpen() && !path.isEmpty() && settings::flashboardMatch.get() == path;
    if (m_toggle->isChecked() == (document().isOpen() && (wasOn || m_toggle->isChecked())))
        return;
    m_toggle->setChecked(wasOn);
    const QString display = settings::flashboardWasOn.get();
    place(wasOn && display != inAWindow ? std::optional(placementNow(display, true)) : std::nullopt);
}

void FlashboardControl::remember() const
{
    settings::flashboardMatch.set(m_toggle->isChecked() ? fromPath(document().session().path()) : QString());
    settings::flashboardWasOn.set(m_placement ? m_placement->display : inAWindow);
}

void FlashboardControl::place(const std::optional<Placement>& placement)
{
    m_board->hide();
    uncoverWindow();
    m_placement = placement;
    m_mayFallAsleep = false;
    m_waker = m_toggle->isChecked() ? std::make_unique<ScreenWaker>() : nullptr;
    if (m_waker) {
        connect(m_waker.get(), &ScreenWaker::refused, this, [this] {
            m_mayFallAsleep = true;
            emit troubleChanged();
        });
        if (placement && placement->kind == Placement::Kind::OverTheWindow)
            coverWindow();
        else if (!placement || placement->kind == Placement::Kind::OnAnotherDisplay)
            showInOwnWindow(placement ? screenCalled(placement->display) : nullptr);
    }
    setGuide(m_guide);
    emit troubleChanged();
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
    emit covered();
}

void FlashboardControl::uncoverWindow()
{
    if (!coversWindow())
        return;
    m_board->setParent(nullptr);
    context().window->removeEventFilter(this);
    context().window->setWindowState(m_stateBeforeCovering);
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

} // namespace bingo::ui
