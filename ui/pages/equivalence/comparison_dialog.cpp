#include "ui/pages/equivalence/comparison_dialog.h"

#include "core/audit/comparison.h"
#include "core/play/shapes.h"
#include "ui/document/words.h"
#include "ui/parts/cards/card_view.h"
#include "ui/parts/cards/game_pictures.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace bingo::ui {

ComparisonDialog::ComparisonDialog(std::shared_ptr<const Lineup> lineup, std::vector<Goal> goals,
                                   std::array<Place, 2> cards, std::size_t goal, QWidget* parent)
    : QDialog(parent)
    , m_lineup(std::move(lineup))
    , m_goals(std::move(goals))
    , m_goal(makeComboBox("comparedUnder", {}))
    , m_verdict(makeLabel("comparison"))
    , m_reason(makeLabel("reason"))
{
    setWindowTitle(tr("Compare two cards"));
    for (const Goal& offered : m_goals)
        m_goal->addItem(Words::goal(offered));
    m_goal->setCurrentIndex(static_cast<int>(goal));
    m_verdict->setFont(scaled(font(), 1.25, true));
    m_reason->setMinimumHeight(lines(this, 3));
    m_reason->setAlignment(Qt::AlignTop);

    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(14);
    for (int column = 0; Side & side : m_sides) {
        const QString name = column == 0 ? "First" : "Second";
        side = {makeLineEdit("compare" + name, tr("A card number or name"),
                             toQString(m_lineup->label(cards.at(column)).text())),
                new CardView("card" + name), makeLabel("only" + name, {}, Tone::Quiet), cards.at(column)};
        side.field->setAccessibleName(column == 0 ? tr("First card") : tr("Second card"));
        layout->addWidget(side.field, 1, column);
        layout->addWidget(side.view, 2, column);
        layout->addWidget(side.numbers, 3, column, Qt::AlignTop);
        layout->setColumnStretch(column++, 1);
        connect(side.field, &QLineEdit::textEdited, this, [this, &side](const QString& text) {
            // Part of a name will do, but card 7 is not card 17.
            side.place = m_lineup->search(text.toStdString());
            if (side.place && m_lineup->label(*side.place).isSerial() &&
                searchKey(text.toStdString()) != searchKey(m_lineup->label(*side.place).text()))
                side.place.reset();
            refresh();
        });
    }
    auto* form = new QFormLayout;
    form->setSpacing(8);
    form->addRow(tr("&Under"), m_goal);
    layout->addLayout(form, 0, 0, 1, 2);
    layout->addWidget(m_verdict, 4, 0, 1, 2);
    layout->addWidget(m_reason, 5, 0, 1, 2);
    layout->addWidget(makeCloseButton(this), 6, 0, 1, 2);
    layout->setRowStretch(2, 1);
    resizeInLines(this, 30, 31);
    m_sides[0].field->setFocus(Qt::TabFocusReason);

    connect(m_goal, &QComboBox::currentIndexChanged, this, &ComparisonDialog::refresh);
    refresh();
}

const Goal& ComparisonDialog::goal() const
{
    return m_goals.at(m_goal->currentIndex());
}

void ComparisonDialog::refresh()
{
    for (const Side& side : m_sides) {
        setTone(side.field, side.place || side.field->text().isEmpty() ? Tone::None : Tone::Problem);
        side.view->setPicture(side.place ? std::optional(plainPicture(*m_lineup, *side.place)) : std::nullopt);
        side.numbers->clear();
    }
    m_verdict->setText(tr("Name two cards of this deck"));
    m_reason->clear();
    if (const auto first = m_sides[0].place, second = m_sides[1].place; first && second)
        showComparison(*first, *second);
}

void ComparisonDialog::showComparison(Place first, Place second)
{
    const Comparison comparison = compare(m_lineup->hand(first), m_lineup->hand(second), goal());
    const auto calls = callsThatTellApart(m_lineup->hand(first), m_lineup->hand(second), goal());
    const bool isScored = std::holds_alternative<HighestScore>(goal());
    if (calls) {
        m_verdict->setText(tr("These are not equivalent"));
        QString reason = reasonFor(first, second, *calls);
        if (!isScored && !comparison.sharedSets.empty())
            reason += ' ' + tr("Still, both can win on %1.")
                                .arg(Words::numbers(comparison.sharedSets.front(), m_lineup->deck()).simplified());
        m_reason->setText(reason);
    } else {
        m_verdict->setText(first == second ? tr("This is the same card") : tr("These are equivalent"));
        m_reason->setText(
            isScored ? tr("Every set of numbers that scores on one scores the same on the other.")
                     : tr("Every set of numbers that wins on one wins on the other, so they always win together."));
    }

    const NumberSet winning = isScored || comparison.sharedSets.empty() ? NumberSet() : comparison.sharedSets.front();
    const CallSheet sheet(calls.value_or(winning).balls());
    for (const auto& [side, place, own] :
         {std::tuple(m_sides[0], first, comparison.onlyFirst), {m_sides[1], second, comparison.onlySecond}}) {
        CardPicture picture = markedPicture(m_lineup->hand(place), goal(), sheet, m_lineup->deck().format());
        picture.title = Words::cardTitle(*m_lineup, place);
        picture.lettered = m_lineup->deck().isLettered();
        picture.latest = {};
        if (!picture.lit.empty())
            picture.subtitle = tr("Wins");
        side.view->setPicture(std::move(picture));
        side.numbers->setText(
            own.empty() ? QString()
                        : tr("Only this one needs: %1").arg(Words::numbers(own, m_lineup->deck()).simplified()));
    }
}

QString ComparisonDialog::reasonFor(Place first, Place second, NumberSet calls) const
{
    const CallSheet sheet(calls.balls());
    const QString numbers = Words::numbers(calls, m_lineup->deck()).simplified();
    const auto name = [this](Place place) { return Words::cardInSentence(*m_lineup, place); };
    if (const auto* pattern = std::get_if<Pattern>(&goal())) {
        if (!sheet.completingCall(m_lineup->card(first), *pattern))
            std::swap(first, second);
        return tr("If only these are called: %1, then %2 wins and %3 does not.")
            .arg(numbers, name(first), name(second));
    }
    const auto points = [&](Place place) {
        return Words::points(pointsFor(sheet.marks(m_lineup->card(place)), m_lineup->hand(place).rule));
    };
    return tr("If only these are called: %1, then %2 has %3 and %4 has %5.")
        .arg(numbers, name(first), points(first), name(second), points(second));
}

} // namespace bingo::ui
