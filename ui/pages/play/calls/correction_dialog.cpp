#include "ui/pages/play/calls/correction_dialog.h"

#include "core/desk/room_words.h"
#include "core/desk/typed_calls.h"
#include "core/io/cage_calls.h"
#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace bingo::ui {

namespace {

/// On a single display the room reads this dialog too, and must not find an answer in it.
QString asCalled(Ball ball, const GameState& state)
{
    const Cage& cage = state.lineup().cage();
    if (const auto call = state.sheet().callOf(ball); call && cage.format.hasSongs())
        return CorrectionDialog::tr("Song %1").arg(*call);
    const std::string cue = words::cue(ball, cage);
    const auto readBack = parseCallsFor(cage, cue, CallSheet({}));
    const auto* balls = std::get_if<Calls>(&readBack);
    return cage.format.hasItems() && balls != nullptr && *balls == Calls{ball} ? toQString(cue)
                                                                               : Words::ball(ball, cage);
}

} // namespace

CorrectionDialog::CorrectionDialog(std::shared_ptr<const GameState> state, std::optional<Ball> miscalled,
                                   QWidget* parent)
    : QDialog(parent)
    , m_state(std::move(state))
    , m_miscalled(miscalled.value_or(m_state->sheet().calls().back()))
    , m_wrong(makeLineEdit("miscall", tr("Any call of this game"), asCalled(m_miscalled, *m_state)))
    , m_right(makeLineEdit("replacement", tr("Leave empty to take it back")))
    , m_outcome(makeLabel("problem"))
{
    setWindowTitle(tr("Correct a call"));
    setMinimumWidth(lines(this, 24));
    QDialogButtonBox* buttons = makeDialogButtons(this, {});
    m_confirm = buttons->button(QDialogButtonBox::Ok);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Wrong call"), m_wrong);
    form->addRow(tr("&Should have been"), m_right);
    form->addRow(m_outcome);
    form->addRow(buttons);

    for (const QLineEdit* field : {m_wrong, m_right})
        connect(field, &QLineEdit::textChanged, this, &CorrectionDialog::check);
    m_wrong->selectAll();
    (miscalled ? m_right : m_wrong)->setFocus();
    check();
}

QString CorrectionDialog::replacement() const
{
    return m_right->text().trimmed();
}

void CorrectionDialog::keyPressEvent(QKeyEvent* event)
{
    // Calls are typed with Enter after each, so "15, Enter, 50, Enter" must not stop at taking 15 back.
    if (!isEnter(event->key()) || !m_wrong->hasFocus())
        QDialog::keyPressEvent(event);
    else if (readMiscalled().isEmpty())
        m_right->setFocus(Qt::TabFocusReason);
    else
        m_wrong->selectAll();
}

QString CorrectionDialog::readMiscalled()
{
    try {
        const Calls& calls = m_state->sheet().calls();
        const auto named =
            std::ranges::find(calls, m_wrong->text().trimmed(), [this](Ball ball) { return asCalled(ball, *m_state); });
        m_miscalled = named != calls.end()
                          ? *named
                          : desk::readTypedBall(m_wrong->text().toStdString(), m_state->lineup().cage());
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return m_state->sheet().callOf(m_miscalled) ? QString()
                                                : tr("%1 has not been called.").arg(asCalled(m_miscalled, *m_state));
}

QString CorrectionDialog::readReplacement()
{

    try {
        if (!m_right->text().trimmed().isEmpty())
            std::ignore =
                desk::readTypedBall(m_right->text().toStdString(), m_state->lineup().cage(), m_state->sheet().calls());
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

void CorrectionDialog::check()
{
    QString problem = readMiscalled();
    if (problem.isEmpty())
        problem = readReplacement();
    m_confirm->setText(m_right->text().trimmed().isEmpty() ? tr("Take back") : tr("Correct"));
    m_confirm->setEnabled(problem.isEmpty());
    setTone(m_outcome, problem.isEmpty() ? Tone::Quiet : Tone::Problem);
    m_outcome->setText(!problem.isEmpty() ? problem
                                          : tr("%1 was call %2.")
                                                .arg(asCalled(m_miscalled, *m_state))
                                                .arg(m_state->sheet().callOf(m_miscalled).value_or(0)));
}

} // namespace bingo::ui
