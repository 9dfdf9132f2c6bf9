#include "ui/night/night_panel.h"

#include "ui/document/settings.h"
#include "ui/document/words.h"
#include "ui/night/night_actions.h"
#include "ui/style/drawing.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/elided_label.h"

#include <QBoxLayout>
#include <QSpinBox>

namespace bingo::ui {

NightPanel::NightPanel(Document& document, NightActions& actions, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_claim(makeButton(actions.claimAction(), tr("Claim (F8)")))
    , m_away(new ElidedLabel("cardsAway"))
    , m_winningBalls(new ElidedLabel("winningBalls"))
{
    QPushButton* timed = makeButton(actions.timedAction(), tr("Timed (F6)"));
    QSpinBox* seconds = makeSpinBox("seconds", 1, 120, settings::secondsBetweenCalls.get(NightActions::usualSeconds));
    seconds->setSuffix(tr(" s"));
    seconds->setAccessibleName(tr("Seconds between timed calls"));
    seconds->setToolTip(seconds->accessibleName());
    seconds->setKeyboardTracking(false);
    m_away->setFont(scaled(font(), 1, true));

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(timed, 1);
    buttons->addWidget(seconds);
    buttons->addWidget(m_claim, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(buttons);
    layout->addWidget(m_away);
    layout->addWidget(m_winningBalls);

    connect(actions.timedAction(), &QAction::toggled, timed, [timed, &actions] {
        timed->setText(actions.timedAction()->isChecked() ? tr("Pause (F6)") : tr("Timed (F6)"));
    });
    connect(seconds, &QSpinBox::valueChanged, &actions, &NightActions::setSecondsBetweenCalls);
    connect(&document, &Document::stateChanged, this, &NightPanel::showState);
    showState();
}

void NightPanel::showState()
{
    // Showing a widget that has no parent yet would make it a window.
    if (const bool isNight = m_document.match().job() == Job::Night; !isNight || parentWidget() != nullptr)
        setVisible(isNight);
    const GameState& state = *m_document.state();
    const bool hasOutlook =
        state.pattern() != nullptr && !state.lineup().empty() && (!m_document.isFinished() || m_document.isReplaying());
    m_claim->setVisible(state.pattern() != nullptr);
    m_away->setVisible(hasOutlook);
    m_winningBalls->setVisible(hasOutlook);
    if (!hasOutlook)
        return;
    m_away->setText(tr("1 away: %1   ·   2 away: %2   ·   3 away: %3")
                        .arg(Words::number(state.cardsAway(1)), Words::number(state.cardsAway(2)),
                             Words::number(state.cardsAway(3))));
    const NumberSet balls = state.winningBalls();
    constexpr int mostListed = 8;
    const QString which = balls.size() > mostListed ? tr("the %1 numbers underlined above").arg(balls.size())
                                                    : Words::balls(balls.balls(), m_document.deck());
    m_winningBalls->setText(balls.empty() ? tr("No ball would complete a card next") : tr("Would win: %1").arg(which));
}

} // namespace bingo::ui
