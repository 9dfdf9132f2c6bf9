#include "ui/pages/play/play_page.h"

#include "core/words/word_edits.h"
#include "ui/document/settings.h"
#include "ui/document/words.h"
#include "ui/pages/play/calls/call_bar.h"
#include "ui/pages/play/calls/call_list.h"
#include "ui/pages/play/calls/caller.h"
#include "ui/pages/play/calls/number_board.h"
#include "ui/pages/play/calls/replay_bar.h"
#include "ui/pages/play/game_headline.h"
#include "ui/pages/play/night/ball_panel.h"
#include "ui/pages/play/night/claim_panel.h"
#include "ui/pages/play/night/desk_bar.h"
#include "ui/pages/play/night/night_actions.h"
#include "ui/pages/play/night/room_panel.h"
#include "ui/pages/play/night/shout_queue.h"
#include "ui/pages/play/play_models.h"
#include "ui/pages/play/result_bar.h"
#include "ui/pages/play/spotlight.h"
#include "ui/parts/cards/card_grid.h"
#include "ui/parts/cards/legend.h"
#include "ui/parts/files/match_keeper.h"
#include "ui/parts/players/card_actions.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/elided_label.h"
#include "ui/toolkit/widgets/row_list.h"
#include "ui/toolkit/widgets/view_switch.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QShortcut>
#include <QToolButton>

namespace bingo::ui {

PlayPage::PlayPage(const PageContext& context, QWidget* parent)
    : Page(parent)
    , m_document(context.document)
    , m_cardActions(context.cards)
    , m_caller(new Caller(context))
    , m_callBar(new CallBar(m_document, *m_caller))
    , m_night(new NightActions(context, *m_caller, *m_callBar))
    , m_cards(new PlayedCardsModel(m_document, this))
    , m_board(new NumberBoard(m_document))
    , m_balls(new BallPanel(m_document, m_night->room))
    , m_desk(new QWidget)
    , m_boardFrame(new QFrame)
    , m_claims(new ClaimPanel(m_document, m_night->desk))
    , m_result(new ResultBar(m_document))
    , m_spotlight(new Spotlight(m_document))
    , m_closest(new QWidget)
    , m_closestHeading(new ElidedLabel("closestHeading"))
    , m_grid(new CardGrid(m_cards))
    , m_legend(new Legend)
    , m_order(makeComboBox("order", {tr("By standing"), tr("By joining")}))
    , m_views(new ViewSwitch)
    , m_switch(makeButton("switchArrangement", {}))
    , m_middleLayout(new QVBoxLayout(this))
    , m_side(new QWidget)
    , m_sideLayout(new QVBoxLayout(m_side))
    , m_sideCalls(new QWidget)
    , m_shouts(new ShoutQueue(context, m_night->desk))
    , m_room(new RoomPanel(m_document, *m_night))
    , m_callList(new CallList(m_document))
    , m_replay(new ReplayBar(m_document))
    , m_standingsHeading(makeHeading(tr("Standings")))
    , m_standings(new RowList(new StandingsModel(m_document, this), RowList::RowHeight::OneLine))
    , m_drawButton(m_callBar->addButton(m_caller->drawAction(), tr("Draw")))
    , m_timedButton(m_callBar->addButton(m_night->timed.action(), tr("Timed"), tr("Pause")))
    , m_takeBackButton(m_callBar->addButton(m_caller->takeBackAction(), tr("Take back")))
    , m_correctButton(m_callBar->addLink(m_caller->correctAction(), tr("Correct…")))
    , m_claimButton(m_callBar->addButton(m_night->desk.checkAction(), tr("Claim")))
    , m_showsAllCards(settings::showsAllCards.get())
{
    m_grid->setObjectName("cards");
    m_grid->setAccessibleName(tr("Cards"));
    m_grid->setCardWidth(settings::cardWidth.get(CardGrid::usualCardWidth));
    m_order->setAccessibleName(tr("Order of the cards"));
    m_order->setCurrentIndex(std::clamp(settings::cardOrder.get(1), 0, 1));
    m_order->setProperty("compact", true);
    m_result->addWidget(m_order);
    m_views->addView("wallView", tr("All cards", "beside Large, so keep it short"));
    m_views->addView("largeView", tr("Large"));
    m_views->setView(settings::cardView.get());
    for (QWidget* button : {m_drawButton, m_claimButton})
        button->setProperty("primary", true);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_grid, m_order, m_standings})
        widget->setFocusPolicy(Qt::TabFocus);
    buildMiddle();
    buildSidePanel();
    moveParts();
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
    connect(m_views, &ViewSwitch::viewChosen, this, [this](int view) {
        settings::cardView.set(view);
        showState();
    });
    connect(m_shouts, &ShoutQueue::occupied, m_room, &RoomPanel::setOutlookHidden);
    connect(m_callBar, &CallBar::replayToggled, m_replay->runButton(), &QToolButton::click);
    connect(m_callBar, &CallBar::typed, &context.keeper, &MatchKeeper::noteUnenteredCalls);
    connect(&m_document, &Document::stateChanged, this, &PlayPage::showState);
    connect(&m_document, &Document::deskChanged, this, &PlayPage::arrange);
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

bool PlayPage::isInUse() const
{
    return !awaitsWords(m_document.match());
}

QWidget* PlayPage::firstFocus() const
{
    return m_callBar;
}

QWidget* PlayPage::tools() const
{
    return m_views;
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
    m_shouts->refresh();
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

    auto* desk = new QVBoxLayout(m_desk);
    desk->setContentsMargins({});
    desk->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{m_boardFrame, m_claims}) {
        part->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        desk->addWidget(part, 1);
    }
    desk->addWidget(new DeskBar(m_document, m_night->desk, m_desk));

    m_middleLayout->setContentsMargins({});
    m_middleLayout->setSpacing(4);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_balls, m_desk, m_result, m_closest, m_grid, m_legend})
        m_middleLayout->addWidget(widget, widget == m_grid ? 1 : 0);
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
    m_sideLayout->setContentsMargins(14, 12, 14, 6);
    m_sideLayout->setSpacing(4);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_sideCalls, m_room, m_shouts, m_callList, m_replay,
                                                           m_standingsHeading, m_standings})
        m_sideLayout->addWidget(widget, widget == m_room || widget == m_standings ? 1 : 0);

    m_cardActions.addContextMenuTo(m_grid);
    m_cardActions.addContextMenuTo(m_standings);
    for (QWidget* part : std::initializer_list<QWidget*>{m_grid, m_standings, m_board, m_claims, m_room, m_callList})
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
    connect(m_spotlight, &Spotlight::ballPointed, this, &PlayPage::pointAt);
    connect(m_callList, &CallList::ballPointed, this, &PlayPage::pointAt);
    connect(m_board, &CellGrid::cellPointed, this,
            [this](std::optional<int> cell) { pointAt(cell ? std::optional(Ball(*cell + 1)) : std::nullopt); });
    connect(m_grid, &CardGrid::itemChosen, this, [this](int row) { m_cardActions.select(m_cards->placeAt(row)); });
    connect(m_grid, &CardGrid::itemPressed, this, [this](int row) { checkIfComplete(m_cards->placeAt(row)); });
    connect(m_grid, &CardGrid::sameAsClicked, this,
            [this](int row) { emit m_cardActions.groupRequested(m_cards->placeAt(row)); });
    connect(m_grid, &CardGrid::opened, &m_cardActions, &CardActions::editAt);
    connect(m_grid, &CardGrid::zoomed, this, [](int width) { settings::cardWidth.set(width); });
}

void PlayPage::checkIfComplete(Place place)
{
    // Among all the cards a click is for looking, unless the desk waits to hear whose claim it is.
    const GameState& state = *m_document.state();
    const bool isComplete =
        m_arrangement == Arrangement::Caller && state.pattern() != nullptr && state.completingCall(place);
    if (m_document.isEditable() && m_document.showsLiveGame() &&
        (isComplete || m_document.prompt().entry == desk::Prompt::Entry::Claim))
        m_night->desk.take(desk::CheckCard{state.lineup().deckIndex(place)});
}

void PlayPage::switchArrangement()
{
    m_showsAllCards = !m_showsAllCards;
    settings::showsAllCards.set(m_showsAllCards);
    showState();
    firstFocus()->setFocus();
}

PlayPage::Arrangement PlayPage::wantedArrangement() const
{
    return m_document.isNight() && !m_showsAllCards ? Arrangement::Caller : static_cast<Arrangement>(m_views->view());
}

/// There is one entry and one board, so that what has been typed goes along.
void PlayPage::moveParts()
{
    const bool isForCaller = m_arrangement == Arrangement::Caller;
    const bool isWall = m_arrangement == Arrangement::Wall;
    if (isForCaller) {
        m_balls->holdCallBar(m_callBar);
        m_boardFrame->layout()->addWidget(m_board);
    } else {
        m_sideCalls->layout()->addWidget(m_callBar);
        m_sideCalls->layout()->addWidget(m_board);
        setTabOrder(m_board, m_callList);
        setTabOrder(m_callList, m_replay->runButton());
        setTabOrder(m_replay->runButton(), m_standings);
    }
    if (isWall)
        m_sideLayout->addWidget(m_spotlight);
    else
        m_middleLayout->insertWidget(m_middleLayout->indexOf(m_result) + 1, m_spotlight);
    m_spotlight->setUpright(isWall);
    m_grid->setLook(isWall ? CardGrid::Look::Wall : CardGrid::Look::Large);
    m_board->setLarge(isForCaller);
    m_switch->setText(isForCaller ? tr("Show all cards") : tr("Back to the caller's page"));
    m_closestHeading->setText(tr("All cards"));
    setTone(m_closestHeading, Tone::Quiet);
    m_cards->setOrder(isForCaller ? PlayedCardsModel::Order::BestFirst
                                  : static_cast<PlayedCardsModel::Order>(m_order->currentIndex()));
}

void PlayPage::arrange()
{
    const QWidget* const focused = window()->focusWidget();
    const bool hadKeyboard = m_callBar->isAncestorOf(focused) || m_claims->isAncestorOf(focused);
    const bool moves = std::exchange(m_arrangement, wantedArrangement()) != wantedArrangement();
    const bool isForCaller = m_arrangement == Arrangement::Caller;
    const bool isLarge = m_arrangement == Arrangement::Large;
    const bool isChecking = m_document.isChecking();
    const bool draws = !m_document.match().houseRules().usesCage;
    if (moves)
        moveParts();

    // What goes is hidden before anything comes, or the window would grow to hold both.
    const std::initializer_list<std::pair<QWidget*, bool>> parts{
        {m_balls, isForCaller},
        {m_desk, m_document.isNight() || m_document.isAsking()},
        {m_boardFrame, isForCaller && !isChecking},
        {m_closest, m_document.isNight()},
        {m_room, isForCaller},
        {m_claims, isChecking},
        {m_result, !isForCaller && !isChecking},
        {m_spotlight, !isForCaller && !(isChecking && isLarge)},
        {m_legend, isLarge && !isChecking},
        {m_views, !isForCaller},
        {m_sideCalls, !isForCaller},
        {m_standingsHeading, isLarge},
        {m_standings, isLarge},
        {m_drawButton, draws},
        {m_timedButton, isForCaller && draws},
        {m_takeBackButton, isForCaller},
        {m_correctButton, isForCaller},
        {m_claimButton, m_document.isNight()},
    };
    for (const bool visible : {false, true}) {
        for (const auto& [widget, isWanted] : parts) {
            if (isWanted == visible)
                widget->setVisible(visible);
        }
    }
    fitHeights();
    // Only a board of five columns can be read in a narrow panel.
    const bool isNarrow = isForCaller || (!isLarge && m_document.deck().takesSeeds());
    if (std::exchange(m_hasNarrowSide, isNarrow) != isNarrow)
        emit sideWidthChanged();
    if (hadKeyboard && (moves || !focused->isVisible()))
        firstFocus()->setFocus();
}

void PlayPage::fitHeights()
{
    const int full = std::clamp(height() * 2 / 5, lines(this, 11), lines(this, 19));
    const int wide = m_document.state()->lineup().empty() ? 0 : std::min(full, height() * 2 / 5);
    const bool isWall = m_arrangement == Arrangement::Wall;
    m_spotlight->setMinimumHeight(isWall ? 0 : wide);
    m_spotlight->setMaximumHeight(isWall ? QWIDGETSIZE_MAX : wide);
    const bool isTall = BoardGeometry(m_document.deck().cage()).rows() > cardSide;
    // A check takes the board's place, and a long question takes from that, so the desk's buttons stay under the
    // pointer.
    const bool isFull = m_arrangement == Arrangement::Caller || m_document.isChecking();
    const int desk = std::max((height() - lines(this, 10)) * (isTall ? 60 : 50) / 100, lines(this, 7)) + lines(this, 4);
    m_desk->setMinimumHeight(isFull ? desk : 0);
    m_desk->setMaximumHeight(isFull ? desk : QWIDGETSIZE_MAX);
}

void PlayPage::showState()
{
    const GameState& state = *m_document.state();
    const bool scored = state.pattern() == nullptr;
    // The winner takes the place of any card that was being looked at.
    if (const bool isDecided = m_document.latestState()->isDecided();
        !std::exchange(m_wasDecided, isDecided) && isDecided) {
        m_cardActions.select({});
        if (m_cards->order() == PlayedCardsModel::Order::BestFirst)
            m_grid->scrollToTop();
    }
    arrange();
    if (m_arrangement == Arrangement::Caller) {
        const Headline result = headlineOf(state, Job::Night);
        const bool isNews = result.tone != Tone::Plain;
        const QString heading = state.isDecidedByClaims()
                                    ? joined({result.text, alsoComplete(state)}, "  ·  ")
                                    : tr("%1, not checked yet  ·  click a card to check it").arg(result.text);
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
    m_spotlight->showCard(place, m_cards->pointedAt());
    m_grid->selectItem(place ? m_cards->rowOf(*place) : -1);
    m_standings->markRow(place ? static_cast<int>(m_document.state()->rankOf(*place)) : -1);
}

void PlayPage::pointAt(std::optional<Ball> ball)
{
    if (ball == m_cards->pointedAt())
        return;
    m_cards->pointAt(ball);
    showSelection();
}

} // namespace bingo::ui
