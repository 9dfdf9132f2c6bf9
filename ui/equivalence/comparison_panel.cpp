#include "ui/equivalence/comparison_panel.h"

#include "core/audit/comparison.h"
#include "ui/cards/card_view.h"
#include "ui/cards/game_pictures.h"
#include "ui/document/words.h"
#include "ui/equivalence/audit_models.h"
#include "ui/style/drawing.h"
#include "ui/widgets/elided_label.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollArea>

namespace bingo::ui {

ComparisonPanel::ComparisonPanel(QWidget* parent)
    : QWidget(parent)
    , m_verdict(new ElidedLabel("comparison"))
    , m_sharedHeading(makeLabel({}, {}, Tone::Quiet))
    , m_shared(makeLabel("onBoth"))
{
    const QFont bold = scaled(font(), 1, true);
    m_verdict->setFont(bold);
    m_verdict->setLeastScale(0.77);
    m_shared->setFont(bold);
    auto* title = new QLabel(tr("Compare"));
    title->setFont(bold);

    auto* choice = new QHBoxLayout;
    auto* cards = new QHBoxLayout;
    auto* numbers = new QVBoxLayout;
    choice->addWidget(title);
    cards->setSpacing(14);
    numbers->setSpacing(0);
    numbers->addStretch();
    numbers->addWidget(m_sharedHeading);
    numbers->addWidget(m_shared);
    for (Side& side : m_sides) {
        const bool isFirst = &side == &m_sides.front();
        const QString name = isFirst ? "First" : "Second";
        side = {makeLineEdit("compare" + name, isFirst ? tr("First card") : tr("Second card")),
                new CardView("card" + name), new ElidedLabel({}), makeLabel("only" + name)};
        side.field->setAccessibleName(side.field->placeholderText());
        side.field->setMinimumWidth(lines(this, 3.4));
        side.field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        side.field->setToolTip(tr("Type a label, or click a card above."));
        side.view->setMaximumWidth(side.view->sizeHint().width());
        side.numbers->setFont(bold);
        setTone(side.heading, Tone::Quiet);
        choice->addWidget(side.field, 2);
        cards->addWidget(side.view, 1);
        numbers->addSpacing(8);
        numbers->addWidget(side.heading);
        numbers->addWidget(side.numbers);
        connect(side.field, &QLineEdit::textEdited, this, [this, &side](const QString& text) {
            side.place = m_audit ? m_audit->lineup->search(text.toStdString()) : std::nullopt;
            refresh();
        });
    }
    numbers->addStretch();
    m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    choice->addWidget(m_verdict, 7);
    // Long lists scroll, or in a small window they would take the room of the cards above.
    auto* numberList = new QWidget;
    numberList->setLayout(numbers);
    numbers->setContentsMargins({});
    auto* scroller = new QScrollArea;
    scroller->setProperty("bare", true);
    scroller->setAccessibleName(tr("Numbers of the two cards"));
    scroller->setWidgetResizable(true);
    scroller->setWidget(numberList);
    cards->addWidget(scroller, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(choice);
    layout->addLayout(cards, 1);
}

void ComparisonPanel::setAudit(std::shared_ptr<const Audit> audit)
{
    if (!audit)
        return;
    const bool sameCards = m_audit && m_audit->lineup == audit->lineup;
    m_audit = std::move(audit);
    for (Place index = 0; index < m_sides.size() && !sameCards; ++index)
        setPlace(m_sides[index], index < m_audit->lineup->size() ? std::optional(index) : std::nullopt);
    refresh();
}

void ComparisonPanel::pick(Place place)
{
    if (place == m_sides[1].place)
        return;
    setPlace(m_sides[0], m_sides[1].place);
    setPlace(m_sides[1], place);
    refresh();
}

void ComparisonPanel::setPlace(Side& side, std::optional<Place> place)
{
    side.place = place;
    side.field->setText(place ? toQString(m_audit->lineup->label(*place).text()) : QString());
    side.field->setCursorPosition(0);
}

void ComparisonPanel::refresh()
{
    const auto first = m_sides[0].place;
    const auto second = m_sides[1].place;
    for (Side& side : m_sides) {
        setTone(side.field, side.place || side.field->text().isEmpty() ? Tone::None : Tone::Problem);
        side.view->setPicture(side.place ? std::optional(plainPicture(*m_audit->lineup, *side.place)) : std::nullopt);
        side.heading->clear();
        side.numbers->clear();
    }
    m_sharedHeading->clear();
    m_shared->clear();
    if (!first || !second) {
        m_verdict->setText(tr("Type the labels of two cards in play"));
        return;
    }

    const Lineup& lineup = *m_audit->lineup;
    const Comparison comparison = compare(lineup.hand(*first), lineup.hand(*second), m_audit->goal);
    const bool hasOneWay = !cellsToLight(m_audit->goal).empty();
    if (comparison.equivalent)
        m_verdict->setText(first == second ? tr("This is the same card") : tr("These are equivalent"));
    else if (comparison.sharedSets.empty())
        m_verdict->setText(tr("These are not equivalent"));
    else if (std::holds_alternative<HighestScore>(m_audit->goal))
        m_verdict->setText(tr("Not equivalent; %1 shapes score alike").arg(comparison.sharedSets.size()));
    else
        m_verdict->setText(Words::counted(comparison.sharedSets.size(), tr("Not equivalent, but they share %1 way"),
                                          tr("Not equivalent, but they share %1 ways")));

    m_sharedHeading->setText(tr("On both"));
    m_shared->setText(Words::numbers(comparison.onBoth));
    NumberSet inSharedSets;
    for (const NumberSet set : comparison.sharedSets)
        inSharedSets = inSharedSets | set;
    showCard(m_sides[0], hasOneWay ? comparison.onBoth | comparison.onlyFirst : inSharedSets, comparison.onlyFirst);
    showCard(m_sides[1], hasOneWay ? comparison.onBoth | comparison.onlySecond : inSharedSets, comparison.onlySecond);
}

void ComparisonPanel::showCard(Side& side, NumberSet shared, NumberSet own)
{
    const Lineup& lineup = *m_audit->lineup;
    const Place place = side.place.value_or(0);
    CardPicture picture = plainPicture(lineup, place);
    picture.lit = lineup.card(place).cellsOf(shared) | cellsToLight(m_audit->goal);
    picture.ringed = lineup.card(place).cellsOf(own);
    if (!own.empty())
        picture.subtitle = tr("Ringed: only on this card");
    else if (std::holds_alternative<HighestScore>(m_audit->goal))
        picture.subtitle =
            Words::rule(lineup.hand(place).rule) + (shared.empty() ? QString() : tr(" · lit shapes score alike"));
    side.view->setPicture(std::move(picture));
    side.heading->setText(tr("Only %1").arg(Words::cardInSentence(lineup, place)));
    side.numbers->setText(Words::numbers(own));
}

} // namespace bingo::ui
