#include "ui/play/correction_dialog.h"

#include "ui/document/words.h"
#include "ui/play/caller.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace bingo::ui {

CorrectionDialog::CorrectionDialog(std::shared_ptr<const GameState> state, QWidget* parent)
    : QDialog(parent)
    , m_state(std::move(state))
    , m_call(makeComboBox("miscall", {}))
    , m_entry(makeLineEdit("replacement", tr("Leave empty to take it back")))
    , m_problem(makeLabel("problem", {}, Tone::Problem))
{
    setWindowTitle(tr("Correct a call"));
    setMinimumWidth(lines(this, 22));
    int call = 0;
    for (const Ball ball : m_state->sheet().calls())
        m_call->insertItem(0, tr("%1 (call %2)").arg(Words::ball(ball, m_state->lineup().deck())).arg(++call),
                           ball.number());
    m_call->setCurrentIndex(0);
    QDialogButtonBox* buttons = makeDialogButtons(this, {});
    m_confirm = buttons->button(QDialogButtonBox::Ok);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Wrong call"), m_call);
    form->addRow(tr("&Should have been"), m_entry);
    form->addRow(m_problem);
    form->addRow(buttons);
    connect(m_entry, &QLineEdit::textChanged, this, &CorrectionDialog::check);
    m_call->setFocus();
    check();
}

Ball CorrectionDialog::miscalled() const
{
    return Ball(m_call->currentData().toInt());
}

void CorrectionDialog::check()
{
    const auto parsed =
        parseTypedCalls(m_entry->text().toStdString(), m_state->lineup().deck().highestBall(), m_state->sheet());
    const auto* balls = std::get_if<Calls>(&parsed);
    m_replacement = balls != nullptr && balls->size() == 1 ? std::optional(balls->front()) : std::nullopt;
    if (balls == nullptr)
        m_problem->setText(explain(std::get<EntryProblem>(parsed), m_entry->text(), *m_state));
    else
        m_problem->setText(balls->size() > 1 ? tr("Type one ball.") : QString());
    m_confirm->setText(m_entry->text().trimmed().isEmpty() ? tr("Take back") : tr("Correct"));
    m_confirm->setEnabled(m_problem->text().isEmpty());
}

} // namespace bingo::ui
