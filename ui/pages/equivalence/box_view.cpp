#include "ui/pages/equivalence/box_view.h"

#include "core/audit/comparison.h"
#include "ui/document/words.h"
#include "ui/pages/equivalence/box_model.h"
#include "ui/pages/equivalence/exhibit_panel.h"
#include "ui/pages/equivalence/finding_words.h"
#include "ui/parts/cards/card_grid.h"
#include "ui/parts/players/card_actions.h"
#include "ui/toolkit/widgets/elided_label.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QShortcut>
#include <QToolButton>

namespace bingo::ui {

BoxView::BoxView(const Document& document, CardActions& cards, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_cards(cards)
    , m_model(new BoxModel(this))
    , m_panel(new ExhibitPanel)
    , m_goal(makeComboBox("comparedUnder", {}))
    , m_back(makeButton("endComparison", tr("Done")))
    , m_putBack(makeButton("putCardBack", {}))
    , m_position(makeWholeLabel("groupPosition"))
    , m_steps(makeGroupSteps())
    , m_hint(new ElidedLabel("boxHint"))
    , m_onlyGroups(makeCheckBox("onlyGroups", tr("Only the groups")))
    , m_grid(new CardGrid(m_model))
{
    m_goal->setAccessibleName(tr("Compared under"));
    for (QWidget* tool : std::initializer_list<QWidget*>{m_goal, m_back, m_putBack, m_steps}) {
        tool->setProperty("compact", true);
        m_panel->addTool(tool);
    }
    m_panel->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_panel->setMinimumHeight(lines(this, 15.5));
    setTone(m_hint, Tone::Quiet);
    m_grid->setObjectName("box");
    m_grid->setAccessibleName(tr("The whole box"));
    m_grid->setLook(CardGrid::Look::Box);
    m_grid->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);

    auto* heading = new QHBoxLayout;
    heading->setSpacing(8);
    heading->addWidget(makeHeading(tr("The whole box")));
    heading->addWidget(m_hint, 1);
    heading->addWidget(m_onlyGroups);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_panel, 8);
    layout->addLayout(heading);
    layout->addWidget(m_grid, 5);

    const auto dropPicks = [this] {
        m_cards.selectInBox(std::nullopt);
        showGroup(m_group);
    };
    connect(m_back, &QPushButton::clicked, this, dropPicks);
    connect(m_putBack, &QPushButton::clicked, this, [this] { emit putBackRequested(single().value_or(0)); });
    new QShortcut(QKeySequence::Cancel, this, this, dropPicks, Qt::WidgetWithChildrenShortcut);
    connect(m_goal, &QComboBox::activated, this, [this](int audit) {
        m_comparedUnder = m_inspection->audits().at(audit).goal;
        showExhibit();
    });
    connect(m_onlyGroups, &QCheckBox::toggled, m_model, &BoxModel::setOnlyGroups);
    connect(m_onlyGroups, &QCheckBox::toggled, this, &BoxView::showSelection);
    connect(m_panel, &ExhibitPanel::nextSetWanted, this, [this] {
        ++m_set;
        showExhibit();
    });
    connect(m_grid, &CardGrid::itemChosen, this, [this](int row) { m_cards.selectInBox(m_model->cardAt(row)); });
    connect(m_panel, &ExhibitPanel::cardChosen, this, [this](CardIndex card) {
        // If it is then edited, the page shows what came of that.
        m_revealed = card;
        m_cards.selectInBox(card);
    });
    connect(&cards, &CardActions::selectionChanged, this, &BoxView::showSelection);
    for (CardGrid* grid : {m_grid, &m_panel->grid()}) {
        connect(grid, &CardGrid::opened, &cards, &CardActions::editAt);
        cards.addContextMenuTo(grid);
    }
    connect(m_grid, &CardGrid::itemPressed, this, [this](int row) { pick(m_model->cardAt(row)); });
    connect(m_grid, &CardGrid::sameAsClicked, this,
            [this](int row) { showGroup(m_model->findingOf(m_model->cardAt(row)).value_or(0)); });
}

void BoxView::setCards(std::shared_ptr<const Lineup> cards, std::shared_ptr<const Inspection> inspection)
{
    m_inspection = inspection;
    // A card that was clicked in order to change it is not the first of a comparison.
    if (!inspection && m_picked.size() == 1)
        m_revealed = std::exchange(m_picked, {}).front();
    const auto isGone = [&cards](CardIndex card) { return !cards || !cards->placeOf(card); };
    std::erase_if(m_picked, isGone);
    if (m_revealed && isGone(*m_revealed))
        m_revealed.reset();
    m_model->setCards(std::move(cards), std::move(inspection));

    if (m_inspection) {
        m_goal->clear();
        for (const Audit& audit : m_inspection->audits())
            m_goal->addItem(Words::shortened(nameOfCheck(audit.goal), 20));
        m_onlyGroups->setVisible(!m_inspection->findings().empty());
        m_onlyGroups->setChecked(m_onlyGroups->isChecked() && !m_inspection->findings().empty());
        m_group = m_group < m_inspection->findings().size() ? m_group : 0;
    }
    showExhibit();
}

void BoxView::reset()
{
    showGroup(0);
    m_grid->scrollToTop();
}

void BoxView::reveal(CardIndex card)
{
    if (m_model->rowOf(card) < 0)
        m_onlyGroups->setChecked(false);
    m_grid->revealItem(m_model->rowOf(card));
    if (m_picked.size() == 1 || m_model->rowOf(card) < 0)
        return;
    m_picked.clear();
    m_revealed = card;
    showExhibit();
}

QWidget* BoxView::makeGroupSteps()
{
    auto* steps = new QWidget;
    auto* layout = new QHBoxLayout(steps);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_position);
    for (const auto& [button, isBack] : {std::pair(makeSmallButton("previousGroup", "‹", tr("Previous group")), true),
                                         {makeSmallButton("nextGroup", "›", tr("Next group")), false}}) {
        button->setProperty("compact", true);
        layout->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, goesBack = isBack] {
            const std::vector<Finding>& findings = m_inspection->findings();
            const auto card = single();
            const bool isOnShow = !card || m_model->findingOf(*card);
            const std::size_t step = goesBack ? findings.size() - 1 : 1;
            showGroup(isOnShow ? (m_group + step) % findings.size() : m_group);
            m_grid->revealItem(m_model->rowOf(m_inspection->lineup().deckIndex(findings[m_group].cards.front())));
            m_cards.selectInBox(std::nullopt);
        });
    }
    return steps;
}

void BoxView::pick(CardIndex card)
{
    if (m_picked == std::vector{card})
        return showGroup(m_group);
    if (m_picked.size() != 1)
        m_picked.clear();
    m_picked.push_back(card);
    m_set = 0;
    // Two cards are first shown under a pattern that makes them equivalent, if one does.
    if (m_inspection && m_picked.size() == 2) {
        const Lineup& cards = *m_model->cards();
        const auto& audits = m_inspection->audits();
        const auto alike = std::ranges::find_if(audits, [&](const Audit& audit) {
            return !callsThatTellApart(cards.handOfCard(m_picked[0]), cards.handOfCard(card), audit.goal);
        });
        if (alike != audits.end())
            m_comparedUnder = alike->goal;
    }
    showExhibit();
}

void BoxView::showGroup(std::size_t finding)
{
    m_picked.clear();
    m_revealed.reset();
    m_group = finding;
    m_set = 0;
    showExhibit();
}

void BoxView::showExhibit()
{
    const bool isChecked = m_inspection && !m_inspection->audits().empty();
    const bool isPair = isChecked && m_picked.size() == 2;
    const std::size_t groups = m_inspection ? m_inspection->findings().size() : 0;
    const std::optional<CardIndex> card = single();
    const Leaver* leaver = card ? leaverFor(*card) : nullptr;
    const Lineup* cards = m_model->cards();
    if (card && !isPair && !isInGroup(*card))
        m_group = m_model->findingOf(*card).value_or(m_group);

    m_model->setPicked(m_picked);
    m_hint->setText(
        m_picked.size() == 1
            ? tr("Now click a card to compare with %1").arg(Words::cardInSentence(cards->deck(), m_picked[0]))
            : tr("Click two cards to compare them"));
    m_goal->setVisible(isPair && m_goal->count() > 1);
    m_back->setVisible(isPair);
    if (card)
        m_putBack->setText(tr("Put %1 back").arg(withoutMnemonics(Words::cardInSentence(cards->deck(), *card))));
    m_putBack->setVisible(leaver != nullptr && m_document.isEditable());
    m_steps->setVisible(!isPair && groups > 0);
    m_panel->setPlaceholder(isChecked && cards->size() > 1
                                ? tr("There is no group to show.\nClick any two cards to see how they differ.")
                                : QString());

    if (isPair) {
        showPair();
    } else if (m_inspection && card && !m_model->findingOf(*card)) {
        m_position->setText(positionOf(std::nullopt, *m_inspection));
        m_panel->setExhibit(leaver != nullptr ? Exhibit::ofLeaver(*m_inspection, *leaver, m_set)
                                              : Exhibit::ofCard(*cards, cards->placeOf(*card).value_or(0),
                                                                goalsOf(m_inspection->audits())));
    } else if (groups > 0) {
        m_position->setText(positionOf(m_group, *m_inspection));
        m_panel->setExhibit(Exhibit::ofFinding(m_inspection, m_group, m_set));
    } else {
        m_panel->setExhibit(Exhibit());
    }
    showSelection();
}

std::optional<CardIndex> BoxView::single() const
{
    return m_picked.empty() ? m_revealed : m_picked.back();
}

const Leaver* BoxView::leaverFor(CardIndex card) const
{
    if (!m_inspection)
        return nullptr;
    const std::vector<Leaver>& out = m_inspection->takenOut();
    const auto found = std::ranges::find(out, m_inspection->box().placeOf(card).value_or(0), &Leaver::place);
    return found != out.end() ? &*found : nullptr;
}

bool BoxView::isInGroup(CardIndex card) const
{
    if (!m_inspection || m_group >= m_inspection->findings().size())
        return false;
    const auto isCard = [&](Place place) { return m_inspection->lineup().deckIndex(place) == card; };
    return std::ranges::any_of(m_inspection->findings()[m_group].cards, isCard);
}

void BoxView::showPair()
{
    const Lineup& cards = *m_model->cards();
    const auto& audits = m_inspection->audits();
    const auto chosen = std::ranges::find(audits, m_comparedUnder, &Audit::goal);
    const auto audit = chosen != audits.end() ? chosen : audits.begin();
    m_goal->setCurrentIndex(static_cast<int>(audit - audits.begin()));
    m_panel->setExhibit(
        Exhibit::ofPair(cards, {cards.placeOf(m_picked[0]).value_or(0), cards.placeOf(m_picked[1]).value_or(0)},
                        m_inspection->lineup(), audit->goal, m_set));
}

void BoxView::showSelection()
{
    const auto card = m_cards.selectedInBox();
    m_panel->select(card);
    // The keyboard keeps its place.
    if (card)
        m_grid->selectItem(m_model->rowOf(*card));
    else
        m_grid->clearSelection();
}

} // namespace bingo::ui
