#include "ui/pages/play/seed_dialog.h"

#include "ui/parts/cards/card_view.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/text_table.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace bingo::ui {

SeedDialog::SeedDialog(Seed seed, const QString& player, QWidget* parent)
    : QDialog(parent)
    , m_shifts(shiftsOf(seed))
    , m_steps(new TextTable("shifts", {tr("Shift"), tr("Random number"), tr("What moves")}, shiftCount + 1,
                            [this](std::size_t step) { return rowOfStep(step); }))
    , m_card(new CardView("shiftedCard", Finish::Bare))
    , m_explanation(makeLabel("shiftExplanation"))
{
    setWindowTitle(tr("How this card comes from its seed"));
    m_explanation->setMinimumHeight(lines(this, 4));
    m_explanation->setAlignment(Qt::AlignTop);

    QDialogButtonBox* buttons = makeCloseButton(this);
    for (const auto& [name, text, move] :
         {std::tuple("previousShift", tr("&Back"), -1), {"nextShift", tr("&Next"), 1}}) {
        QPushButton* button = makeButton(name, text);
        button->setAutoRepeat(true);
        buttons->addButton(button, QDialogButtonBox::ResetRole);
        connect(button, &QPushButton::clicked, this, [this, by = move] {
            m_steps->setCurrentIndex(
                m_steps->model()->index(std::clamp(m_steps->currentIndex().row() + by, 0, shiftCount), 0));
        });
    }

    auto* layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->addWidget(
        makeLabel("seed", tr("The card of %1 has the seed %2. The seed gives 50 random numbers, as rand() "
                             "does in Microsoft's C library, and each of them shifts one line.")
                              .arg(player, QString::number(seed))),
        0, 0, 1, 2);
    layout->addWidget(m_steps, 1, 0, 2, 1);
    layout->addWidget(m_card, 1, 1);
    layout->addWidget(m_explanation, 2, 1);
    layout->addWidget(buttons, 3, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 2);
    resizeInLines(this, 44, 27);

    connect(m_steps->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { showStep(current.row()); });
    m_steps->setCurrentIndex(m_steps->model()->index(0, 0));
    m_steps->setFocus();
}

QStringList SeedDialog::rowOfStep(std::size_t step) const
{
    if (step == 0)
        return {tr("Start")};
    const Shift& shift = m_shifts.at(step - 1);
    return {QString::number(step), QString::number(shift.random),
            (shift.isRow ? tr("Row %1, to the right") : tr("Column %1, down")).arg(shift.line() + 1)};
}

void SeedDialog::showStep(int step)
{
    if (step <= 0) {
        m_card->setPicture(CardPicture{.numbers = numbersInOrder()});
        m_explanation->setText(tr("Every card starts with 1 to 25, row by row."));
        return;
    }
    const Shift& shift = m_shifts.at(step - 1);
    // The number that has come round is framed.
    m_card->setPicture(
        CardPicture{.numbers = shift.numbers, .lit = shift.cells(), .circled = CellSet::of(shift.cells().first())});
    m_explanation->setText(
        (shift.isRow
             ? tr("%1 divided by 5 leaves %2. So row %3 moves one cell to the right, and its last number comes "
                  "round to the front.")
             : tr("%1 divided by 5 leaves %2. So column %3 moves one cell down, and its last number comes round "
                  "to the top."))
            .arg(shift.random)
            .arg(shift.line())
            .arg(shift.line() + 1));
}

} // namespace bingo::ui
