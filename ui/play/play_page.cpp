#include "ui/play/play_page.h"

#include "ui/cards/card_actions.h"
#include "ui/cards/card_grid.h"
#include "ui/cards/legend.h"
#include "ui/document/settings.h"
#include "ui/games/reopen_offer.h"
#include "ui/play/caller.h"
#include "ui/play/calls_panel.h"
#include "ui/play/play_models.h"
#include "ui/play/spotlight.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/row_list.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QShortcut>

namespace bingo::ui {

PlayPage::PlayPage(Document& document, Caller& caller, CardActions& cardActions, QWidget* nightPanel, QWidget* parent)
    : Page(parent)
    , m_document(document)
    , m_cardActions(cardActions)
    , m_cards(new PlayedCardsModel(document, this))
    , m_spotlight(new Spotlight(document))
    , m_grid(new CardGrid(m_cards))
    , m_legend(new Legend)
    , m_order(makeComboBox("order", {tr("By standing"), tr("By joining")}))
    , m_side(new QWidget)
    , m_calls(new CallsPanel(document, caller))
    , m_standings(new RowList(new StandingsModel(document, this), RowList::RowHeight::OneLine))
{
    m_grid->setObjectName("cards");
    m_grid->setAccessibleName(tr("Cards"));
    m_grid->setCardWidth(settings::cardWidth.get(CardGrid::usualCardWidth));
    m_order->setAccessibleName(tr("Order of the cards"));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_grid, m_order, m_standings})
        widget->setFocusPolicy(Qt::TabFocus);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_spotlight);
    layout->addWidget(m_grid, 1);
    layout->addWidget(m_legend);
    buildSidePanel(nightPanel);
    connectCards(caller);

    connect(m_order, &QComboBox::currentIndexChanged, this, [this](int order) {
        m_cards->setOrder(static_cast<PlayedCardsModel::Order>(order));
        settings::cardOrder.set(order);
        m_grid->scrollToTop();
        showSelection();
    });
    m_order->setCurrentIndex(std::clamp(settings::cardOrder.get(), 0, 1));
    connect(m_standings, &RowList::rowChosen, this,
            [this](int row) { revealCard(m_document.state()->ranking()[row]); });
    connect(m_spotlight, &Spotlight::nextGameWanted, this, [this] {
        const GameIndex next = m_document.gameIndex() + 1;
        if (m_document.isEditable() && !m_document.isFinished())
            finishGameOnShow(m_document);
        m_document.showGame(next);
    });
    connect(&document, &Document::stateChanged, this, &PlayPage::showState);
    connect(&cardActions, &CardActions::selectionChanged, this, &PlayPage::showSelection);
    connect(&document, &Document::gameSwitched, m_grid, &CardGrid::scrollToTop);
    connect(&document, &Document::gameSwitched, m_standings, &RowList::scrollToTop);
    showState();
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
    fitSpotlight();
    Page::resizeEvent(event);
}

void PlayPage::fitSpotlight()
{
    const int full = std::clamp(height() * 2 / 5, lines(this, 12.5), lines(this, 19));
    m_spotlight->setFixedHeight(m_document.state()->lineup().empty() ? lines(this, 5.5) : std::min(full, height() / 2));
}

void PlayPage::buildSidePanel(QWidget* nightPanel)
{
    m_standings->setObjectName("standings");
    m_standings->setAccessibleName(tr("Standings"));
    // The standings take what is left, and give way before the board does.
    m_standings->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_standings->setAutoScroll(false);
    auto* layout = new QVBoxLayout(m_side);
    layout->setContentsMargins(14, 14, 14, 6);
    layout->addWidget(m_calls);
    layout->addWidget(nightPanel);
    layout->addSpacing(4);
    layout->addWidget(makeHeading(tr("Standings")));
    layout->addWidget(m_standings, 1);

    for (QWidget* list : std::initializer_list<QWidget*>{m_grid, m_standings}) {

        list->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(list, &QWidget::customContextMenuRequested, this, [this, list](const QPoint& position) {
            QMenu menu(this);
            m_cardActions.fillMenu(menu);
            menu.exec(list->mapToGlobal(position));
        });
        new QShortcut(QKeySequence::Cancel, list, this, [this] { m_calls->setFocus(); }, Qt::WidgetShortcut);
        new QShortcut(QKeySequence::Delete, list, m_cardActions.removeCardAction(), &QAction::trigger,
                      Qt::WidgetShortcut);
    }
}

void PlayPage::connectCards(Caller& caller)
{
    connect(m_spotlight, &Spotlight::leaderWanted, this, [this] { m_cardActions.select({}); });
    connect(m_spotlight, &Spotlight::cellPressed, this, [this, &caller](Place place, Cell cell) {
        // The card stays under the pointer, whoever leads after this call.
        m_cardActions.select(place);
        if (const auto ball = m_document.state()->lineup().card(place).at(cell); ball && !m_document.isFinished())
            caller.call(*ball);
    });
    connect(m_grid, &CardGrid::itemChosen, this, [this](int row) { m_cardActions.select(m_cards->placeAt(row)); });
    connect(m_grid, &CardGrid::sameAsClicked, this,
            [this](int row) { emit m_cardActions.groupRequested(m_cards->placeAt(row)); });
    connect(m_grid, &CardGrid::itemOpened, m_cardActions.editCardAction(), &QAction::trigger);
    connect(m_grid, &CardGrid::zoomed, this, [](int width) { settings::cardWidth.set(width); });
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
    fitSpotlight();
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
