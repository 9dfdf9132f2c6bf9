#include "ui/night/night_actions.h"

#include "ui/document/settings.h"
#include "ui/night/cards_in_play_dialog.h"
#include "ui/night/claim_dialog.h"
#include "ui/night/flashboard_control.h"
#include "ui/night/speaker.h"
#include "ui/play/caller.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QMenu>

namespace bingo::ui {
namespace {

QString spoken(Ball ball, const Deck& deck)
{
    const auto letter = deck.isLettered() ? ball.letter() : std::nullopt;
    return letter ? QString("%1, %2").arg(QChar(*letter)).arg(ball.number()) : QString::number(ball.number());
}

} // namespace

NightActions::NightActions(const Context& context, Caller& caller, Speaker& speaker, QList<QAction*> history)
    : ActionGroup(context)
    , m_caller(caller)
    , m_speaker(speaker)
    , m_history(std::move(history))
    , m_flashboard(new FlashboardControl(context, caller))
{
    m_flashboard->setParent(this);
    const auto hasPattern = [this] { return document().game().pattern() != nullptr; };
    m_timed = addAction({"timedCalling", tr("&Timed Calling"), Needs::EditableMatch, Qt::Key_F6,
                         [&caller] { return caller.drawAction()->isEnabled(); }},
                        [] {});
    m_timed->setCheckable(true);
    m_timed->setAutoRepeat(false);
    m_claim = addAction({"checkClaim", tr("Check a &Claim…"), Needs::EditableMatch, Qt::Key_F8, hasPattern},
                        [this] { checkClaim(); });
    m_speak = addAction({"speakCalls", tr("&Speak the Calls"), Needs::Nothing}, [this] { switchSpeech(); });
    m_speak->setCheckable(true);
    m_speak->setChecked(settings::speaksCalls.get() && m_speaker.problem().isEmpty());
    m_cardsInPlay = addAction({"cardsInPlay", tr("Cards in &Play…"), Needs::EditableMatch, Qt::Key_F4,
                               [this] { return document().deck().size() > 0; }},
                              [this] { chooseCardsInPlay(); });
    m_cardsInPlay->setIconText(tr("Cards in play"));

    m_timer.setInterval(std::chrono::seconds(std::max(1, settings::secondsBetweenCalls.get(usualSeconds))));
    connect(&m_timer, &QTimer::timeout, this, &NightActions::drawOnTimer);
    connect(m_timed, &QAction::toggled, this, [this](bool running) {
        m_timer.stop();
        if (running)
            drawOnTimer();
    });
    connect(&document(), &Document::gameSwitched, this, [this] { m_timed->setChecked(false); });
    connect(&document(), &Document::logged, this, &NightActions::respondTo);
    connect(m_flashboard, &FlashboardControl::coversWindow, this, &NightActions::callEntryWanted);
}

void NightActions::fillCallsMenu(QMenu& menu) const
{
    menu.addSeparator();
    menu.addActions({m_claim, m_timed, m_speak});
}

void NightActions::fillCardsMenu(QMenu& menu) const
{
    menu.addSeparator();
    menu.addAction(m_cardsInPlay);
}

void NightActions::fillViewMenu(QMenu& menu) const
{
    m_flashboard->fillMenu(menu);
}

QAction* NightActions::flashboardAction() const
{
    return m_flashboard->toggleAction();
}

void NightActions::setSecondsBetweenCalls(int seconds)
{
    settings::secondsBetweenCalls.set(seconds);
    m_timer.setInterval(std::chrono::seconds(seconds));
}

void NightActions::drawOnTimer()
{
    // The next turn of the timer will do.
    if (context().waiter.isBusy())
        return;
    // With a dialog open the coordinator is busy, and could not reach Pause.
    if (QApplication::activeModalWidget() != nullptr || !m_caller.draw() || !m_caller.drawAction()->isEnabled())
        m_timed->setChecked(false);
}

void NightActions::checkClaim()
{
    m_timed->setChecked(false);
    ClaimDialog dialog(document(), m_flashboard->board(), context().window);
    dialog.addActions(m_history);
    dialog.exec();
}

void NightActions::chooseCardsInPlay()
{
    CardsInPlayDialog dialog(document(), context().window);
    runUntilDone(dialog, [&] {
        return performInScope(context(), tr("Set the cards in play"), dialog.scope(), [&](const Match& match) {
            return edits::scoped::setSales(match, dialog.scope(), dialog.sales());
        });
    });
}

void NightActions::switchSpeech()
{
    if (const QString problem = m_speak->isChecked() ? m_speaker.problem() : QString(); !problem.isEmpty()) {
        m_speak->setChecked(false);
        context().prompts.tell(context().window, tr("The calls cannot be spoken"), {problem});
    }
    settings::speaksCalls.set(m_speak->isChecked());
}

void NightActions::respondTo(const LogEntry& entry)
{
    if (!entry.recalled.empty() || document().isFinished())
        m_timed->setChecked(false);
    else if (entry.kind == LogKind::Call && m_timed->isChecked())
        m_timer.start(); // A full interval follows any call, by hand or not.

    if (!m_speak->isChecked())
        return;
    const auto latest = document().latestState()->sheet().latest();
    if (entry.recalled.size() == 1)
        m_speaker.say(tr("Correction. %1 is taken back.").arg(spoken(entry.recalled.front(), document().deck())));
    else if (entry.kind == LogKind::Call && latest)
        m_speaker.say(spoken(*latest, document().deck()));
}

} // namespace bingo::ui
