#include "ui/pages/play/night/night_actions.h"

#include "ui/pages/play/calls/caller.h"
#include "ui/pages/play/night/caller_prompt.h"
#include "ui/pages/play/night/cards_in_play_dialog.h"
#include "ui/parts/players/scope_picker.h"

#include <QMenu>

namespace bingo::ui {

NightActions::NightActions(const Context& context, Caller& caller, Speaker& speaker)
    : ActionGroup(context)
    , room(context.document, nullptr)
    , announcer(context, room, speaker)
    , timed(context, caller, room, announcer)
    , claims(context, caller, room)
    , live(context, room)
    , screens(context, room)
    , flashboard(context, room)
    , m_cardsInPlay(addAction({"cardsInPlay", tr("Cards in &Play…"), Needs::EditableMatch, Qt::Key_F4,
                               [this] { return document().deck().size() > 0; }},
                              [this] { chooseCardsInPlay(); }))
{
    connect(&document(), &Document::setUpChanged, this, [this] {
        const bool hasBooks = document().deck().binding() != nullptr;
        m_cardsInPlay->setText(hasBooks ? tr("Sell Books at the Doo&r") : tr("Cards in &Play…"));
        m_cardsInPlay->setIconText(hasBooks ? tr("Door") : tr("Cards in play"));
    });
    connect(&caller, &Caller::enteredNothing, &live, &LiveActions::takeOffer);
    connect(&caller, &Caller::nextGameWanted, &live, &LiveActions::endCheckAndGoOn);
    connect(&claims, &ClaimChecker::closed, &caller, [&caller](const QString& reminder) {
        if (!reminder.isEmpty())
            emit caller.complained(reminder);
    });
    caller.holdCallsWhile([this] { return claims.isWinPending(); });
    connect(&claims, &ClaimChecker::opened, this, &NightActions::playPageWanted);
    connect(&flashboard, &FlashboardControl::covered, this, &NightActions::playPageWanted);
    const auto report = [this, &caller](bool hasFailed, const QString& trouble) {
        // No ball may be drawn that the room cannot see or hear.
        const bool stops = hasFailed && timed.action()->isChecked();
        if (stops) {
            timed.stop();
            emit caller.complained(tr("Timed calling has stopped. %1").arg(trouble));
        }
        if (hasFailed)
            this->context().remark(trouble);
        emit troublesChanged();
    };
    connect(&flashboard, &FlashboardControl::troubleChanged, this,
            [this, report] { report(flashboard.isUnplugged(), flashboard.trouble()); });
    connect(&announcer, &Announcer::troubleChanged, this,
            [this, report] { report(!announcer.trouble().isEmpty(), announcer.trouble()); });
    new CallerPrompt(document(), caller, *this);
}

void NightActions::fillCallsMenu(QMenu& menu) const
{
    menu.addSeparator();
    menu.addActions({claims.checkAction(), claims.acceptAction(), claims.rejectAction()});
    menu.addSeparator();
    menu.addAction(timed.action());
    announcer.fillMenu(menu);
}

void NightActions::fillCardsMenu(QMenu& menu) const
{
    menu.addSeparator();
    menu.addAction(m_cardsInPlay);
}

void NightActions::fillViewMenu(QMenu& menu)
{
    menu.addSeparator();
    flashboard.fillMenu(menu);
    menu.addMenu(tr("The Roo&m Sees"))->addActions(screens.actions());
}

QStringList NightActions::troubles() const
{
    QStringList all{announcer.trouble(), flashboard.trouble()};
    all.removeAll(QString());
    return all;
}

void NightActions::chooseCardsInPlay()
{
    if (document().deck().binding() != nullptr)
        return emit doorWanted();
    CardsInPlayDialog dialog(document(), context().window);
    runUntilDone(dialog, [&] {
        return performInScope(context(), tr("Set the cards in play"), dialog.scope(), [&](const Match& match) {
            return edits::setSales(match, dialog.scope(), dialog.sales());
        });
    });
}

} // namespace bingo::ui
