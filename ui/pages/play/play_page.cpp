#include "ui/pages/play/play_page.h"

#include "ui/document/reopen_offer.h"
#include "ui/document/settings.h"
#include "ui/pages/play/calls/call_bar.h"
#include "ui/pages/play/calls/caller.h"
#include "ui/pages/play/calls/number_board.h"
#include "ui/pages/play/calls/replay_bar.h"
#include "ui/pages/play/game_headline.h"
#include "ui/pages/play/night/ball_panel.h"
#include "ui/pages/play/night/claim_panel.h"
#include "ui/pages/play/night/night_actions.h"
#include "ui/pages/play/night/offer_banner.h"
#include "ui/pages/play/night/room_panel.h"
#include "ui/pages/play/play_models.h"
#include "ui/pages/play/spotlight.h"
#include "ui/parts/cards/card_grid.h"
#include "ui/parts/cards/legend.h"
#include "ui/parts/files/match_keeper.h"
#include "ui/parts/players/card_actions.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/elided_label.h"
#include "ui/toolkit/widgets/row_list.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <QSlider>

namespace bingo::ui {

PlayPage::PlayPage(const PageContext& context, QWidget* parent)
    : Page(parent)
    , m_document(context.document)
    , m_cardActions(context.cards)
    , m_caller(new Caller(context, context.random))
    , m_night(new NightActions(context, *m_caller))
    , m_cards(new PlayedCardsModel(m_document, this))
    , m_callBar(new CallBar(m_document, *m_caller))
    , m_board(new NumberBoard(m_document))
    , m_balls(new BallPanel(m_document, m_night->room))
    , m_boardFrame(new QFrame)
    , m_claims(new ClaimPanel(m_document, m_night->claims))
    , m_spotlight(new Spotlight(m_document))
    , m_closest(new QWidget)
    , m_closestHeading(new ElidedLabel("closestHeading"))
    , m_grid(new CardGrid(m_cards))
    , m_legend(new Legend)
    , m_order(makeComboBox("order", {tr("By standing"), tr("By joining")}))
    , m_switch(makeButton("switchArrangement", {}))
    , m_side(new QWidget)
    , m_sideCalls(new QWidget)
    , m_room(new RoomPanel(m_document, *m_night))
    , m_replay(new ReplayBar(m_document))
    , m_standingsHeading(makeHeading(tr("Standings")))
    , m_standings(new RowList(new StandingsModel(m_document, this), RowList::RowHeight::OneLine))
    , m_callerButtons{m_callBar->addButton(m_night->timed.action(), tr("Timed"), tr("Pause")),
                      m_callBar->addButton(m_caller->takeBackAction(), tr("Take back"))}
    , m_claimButton(m_callBar->addButton(m_night->claims.checkAction(), tr("Claim")))
    , m_showsAllCards(settings::showsAllCards.get())
{
    m_grid->setObjectName("cards");
    m_grid->setAccessibleName(tr("Cards"));
    m_grid->setCardWidth(settings::cardWidth.get(CardGrid::usualCardWidth));
    m_order->setAccessibleName(tr("Order of the cards"));
    m_order->setCurrentIndex(std::clamp(settings::cardOrder.get(), 0, 1));
    m_claimButton->setProperty("primary", true);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_grid, m_order, m_standings})
        widget->setFocusPolicy(Qt::TabFocus);
    buildMiddle();
    buildSidePanel();
    moveCalls();
    connectCards();

    connect(m_board, &CellGrid::cellPressed, this, [this](int cell) { m_caller->callOrMend(Ball(cell + 1)); });
    connect(m_order, &QComboBox::currentIndexChanged, this, [this](int order) {
        m_cards->setOrder(static_cast<PlayedCardsModel::Order>(order));
        settings::cardOrder.set(order);
        m_grid->scrollToTop();
        showSelection();
    });
    connect(m_standings, &RowList::rowChosen, this,
            [this](int row) { revealCard(m_document.state()->ranking()[row]); });
    connect(m_spotlight, &Spotlight::nextGameWanted, this, [this] {
        const GameIndex next = m_document.gameIndex() + 1;
        if (m_document.isEditable() && !m_document.isFinished())
            finishGameOnShow(m_document);
        m_document.showGame(next);
    });
    connect(m_caller, &Caller::typed, &context.keeper, &MatchKeeper::noteUnenteredCalls);
    connect(&m_document, &Document::stateChanged, this, &PlayPage::showState);
    connect(&m_night->claims, &ClaimChecker::changed, this, &PlayPage::arrange);
    connect(&m_cardActions, &CardActions::selectionChanged, this, &PlayPage::showSelection);
    connect(&m_document, &Document::gameSwitched, m_grid, &CardGrid::scrollToTop);
    connect(&m_document, &Document::gameSwitched, m_standings, &RowList::scrollToTop);
    showState();
}

void PlayPage::addCommands(const CommandPlaces& places)
{
    m_caller->fillMenu(places.calls);
    m_night->addCommands(places);
}

bool PlayPage::uncoverWindow()
{
    const FlashboardControl& flashboard = m_night->flashboard;
    if (flashboard.coversWindow())
        flashboard.toggleAction()->trigger();
    return !flashboard.coversWindow();
}

QWidget* PlayPage::firstFocus() const
{
    return isChecking() ? static_cast<QWidget*>(m_claims) : m_callBar;
}

QWidget* PlayPage::tools() const
{
    return m_order;
}

void PlayPage::revealCard(Place place)
{
    m_cardActions.select(place);
    m_grid->revealItem(m_cards->rowOf(place));
}

void PlayPage::zoom(int steps)
{
    m_grid->zoom(steps);
}

void PlayPage::resizeEvent(QResizeEvent* event)
{
    fitHeights();
    Page::resizeEvent(event);
}

void PlayPage::buildMiddle()
{
    setTone(m_boardFrame, Tone::Plain);
    (new QVBoxLayout(m_boardFrame))->setContentsMargins(4, 6, 8, 6);
    // It takes whatever height the rest leaves, and must not make the window taller.
    m_grid->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_closestHeading->setFont(scaled(font(), 0.95, true));

    m_switch->setProperty("link", true);
    connect(m_switch, &QPushButton::clicked, this, &PlayPage::switchArrangement);
    auto* closest = new QHBoxLayout(m_closest);
    closest->setContentsMargins(2, 0, 0, 0);
    closest->addWidget(m_closestHeading, 1);
    closest->addWidget(m_switch);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    // The offer stands below the board, which must not move under the pointer.
    for (QWidget* widget : std::initializer_list<QWidget*>{m_balls, m_boardFrame, new OfferBanner(m_night->live, this),
                                                           m_claims, m_spotlight, m_closest, m_grid, m_legend})
        layout->addWidget(widget, widget == m_grid || widget == m_claims ? 1 : 0);
}

void PlayPage::buildSidePanel()
{
    m_standings->setObjectName("standings");
    m_standings->setAccessibleName(tr("Standings"));
    // The standings take what is left, and give way before the board does.
    m_standings->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_standings->setAutoScroll(false);

    auto* calls = new QVBoxLayout(m_sideCalls);
    calls->setContentsMargins({});
    calls->setSpacing(4);
    calls->addWidget(makeHeading(tr("Calls")));
    auto* layout = new QVBoxLayout(m_side);
    layout->setContentsMargins(14, 14, 14, 6);
    layout->addWidget(m_sideCalls);
    layout->addWidget(m_room, 1);
    layout->addWidget(m_replay);
    layout->addWidget(m_standingsHeading);
    layout->addWidget(m_standings, 1);

    for (QWidget* list : std::initializer_list<QWidget*>{m_grid, m_standings}) {
        list->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(list, &QWidget::customContextMenuRequested, this, [this, list](const QPoint& position) {
            QMenu menu(this);
            m_cardActions.fillMenu(menu);
            menu.exec(list->mapToGlobal(position));
        });
        new QShortcut(QKeySequence::Delete, list, m_cardActions.removeCardAction(), &QAction::trigger,
                      Qt::WidgetShortcut);
    }
    for (QWidget* part : std::initializer_list<QWidget*>{m_grid, m_standings, m_board, m_room})
        new QShortcut(
            QKeySequence::Cancel, part, this, [this] { firstFocus()->setFocus(); }, Qt::WidgetWithChildrenShortcut);
}

void PlayPage::connectCards()
{
    connect(m_spotlight, &Spotlight::leaderWanted, this, [this] { m_cardActions.select({}); });
    connect(m_spotlight, &Spotlight::cellPressed, this, [this](Place place, Cell cell) {
        // The card stays under the pointer, whoever leads after this call.
        m_cardActions.select(place);
        if (const auto ball = m_document.state()->lineup().card(place).at(cell); ball && !m_document.isFinished())
            m_caller->call(*ball);
    });
    connect(m_grid, &CardGrid::itemChosen, this, [this](int row) { m_cardActions.select(m_cards->placeAt(row)); });
    connect(m_grid, &CardGrid::sameAsClicked, this,
            [this](int row) { emit m_cardActions.groupRequested(m_cards->placeAt(row)); });
    connect(m_grid, &CardGrid::itemOpened, m_cardActions.editCardAction(), &QAction::trigger);
    connect(m_grid, &CardGrid::zoomed, this, [](int width) { settings::cardWidth.set(width); });
}

bool PlayPage::isChecking() const
{
    return m_night->claims.isOpen() && m_document.showsLiveGame();
}

void PlayPage::switchArrangement()
{
    m_showsAllCards = !m_showsAllCards;
    settings::showsAllCards.set(m_showsAllCards);
    showState();
    firstFocus()->setFocus();
}

/// There is one entry and one board, so that what has been typed goes along.
void PlayPage::moveCalls()
{
    if (m_isForCaller) {
        m_balls->holdCallBar(m_callBar);
        m_boardFrame->layout()->addWidget(m_board);
    } else {
        m_sideCalls->layout()->addWidget(m_callBar);
        m_sideCalls->layout()->addWidget(m_board);
        setTabOrder(m_board, m_replay->slider());
        setTabOrder(m_replay->slider(), m_standings);
    }
    m_board->setLarge(m_isForCaller);
    m_switch->setText(m_isForCaller ? tr("Show all cards") : tr("Back to the caller's page"));
    m_closestHeading->setText(tr("All cards"));
    setTone(m_closestHeading, Tone::Quiet);
    m_cards->setOrder(m_isForCaller ? PlayedCardsModel::Order::BestFirst
                                    : static_cast<PlayedCardsModel::Order>(m_order->currentIndex()));
    for (QWidget* button : std::as_const(m_callerButtons))
        button->setVisible(m_isForCaller);
}

void PlayPage::arrange()
{
    const QWidget* const focused = window()->focusWidget();
    const bool hadKeyboard = m_callBar->isAncestorOf(focused) || m_claims->isAncestorOf(focused);
    const bool isForCaller = m_document.isNight() && !m_showsAllCards;
    const bool moves = std::exchange(m_isForCaller, isForCaller) != isForCaller;
    const bool showsCards = !isChecking();
    const bool turns = m_claims->isHidden() != showsCards;
    if (moves)
        moveCalls();

    // What goes is hidden before anything comes, or the window would grow to hold both.
    const std::initializer_list<std::pair<QWidget*, bool>> parts{
        {m_balls, isForCaller},
        {m_boardFrame, isForCaller && showsCards},
        {m_closest, m_document.isNight() && showsCards},
        {m_room, isForCaller},
        {m_claims, !showsCards},
        {m_grid, showsCards},
        {m_spotlight, !isForCaller && showsCards},
        {m_legend, !isForCaller && showsCards},
        {m_order, !isForCaller},
        {m_sideCalls, !isForCaller},
        {m_standingsHeading, !isForCaller},
        {m_standings, !isForCaller},

        {m_claimButton, m_document.isNight()},
    };
    for (const bool visible : {false, true}) {
        for (const auto& [widget, isWanted] : parts) {
            if (isWanted == visible)
                widget->setVisible(visible);
        }
    }
    fitHeights();
    if (moves)
        emit sideWidthChanged();
    if (hadKeyboard && (moves || turns))
        firstFocus()->setFocus();
}

void PlayPage::fitHeights()
{
    const int full = std::clamp(height() * 2 / 5, lines(this, 12.5), lines(this, 19));
    m_spotlight->setFixedHeight(m_document.state()->lineup().empty() ? lines(this, 5.5) : std::min(full, height() / 2));
    const bool isTall = BoardGeometry(m_document.deck().cage()).rows() > cardSide;
    m_boardFrame->setFixedHeight(std::max((height() - lines(this, 8)) * (isTall ? 60 : 45) / 100, lines(this, 7)));
}

void PlayPage::showState()
{
    const GameState& state = *m_document.state();
    const bool scored = state.pattern() == nullptr;
    // The winner takes the place of any card that was being looked at.
    if (const bool isDecided = m_document.latestState()->isDecided();
        !std::exchange(m_wasDecided, isDecided) && isDecided) {
        m_cardActions.select({});
        m_grid->scrollToTop();
    }
    arrange();
    if (m_isForCaller) {
        const Headline result = headlineOf(state, Job::Night);
        const bool isNews = result.tone != Tone::Plain;
        const QString heading =
            state.isDecidedByClaims() ? result.text : tr("%1, not claimed  ·  only you see this").arg(result.text);
        m_closestHeading->setText(isNews ? heading : tr("Closest cards  ·  only you see these"));
        setTone(m_closestHeading, result.tone == Tone::Alarm ? Tone::Problem : (isNews ? Tone::None : Tone::Quiet));
        m_grid->scrollToTop();
    }
    m_order->setItemText(1, scored ? tr("By joining") : tr("By number"));
    m_grid->setPlaceholder(
        scored ? tr("Nobody plays in this game yet.\nChoose Add player to deal a card.")
               : tr("No cards are in play.\nYou can call all the same, and check a claim by typing its numbers."));
    const std::vector<Mark> marks{Mark::Called, Mark::Latest, scored ? Mark::Line : Mark::AimedAt,
                                  scored ? Mark::Square : Mark::Lit};
    m_legend->setMarks(state.lineup().empty() ? std::vector<Mark>() : marks);
    showSelection();
}

void PlayPage::showSelection()
{
    const auto place = m_cardActions.selected();
    m_spotlight->showCard(place);
    m_grid->selectItem(place ? m_cards->rowOf(*place) : -1);
    m_standings->markRow(place ? static_cast<int>(m_document.state()->rankOf(*place)) : -1);
}

} // namespace bingo::ui
