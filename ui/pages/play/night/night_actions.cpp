#include "ui/pages/play/night/night_actions.h"

#include "ui/pages/play/calls/caller.h"
#include "ui/pages/play/night/caller_prompt.h"
#include "ui/pages/play/night/cards_in_play_dialog.h"
#include "ui/pages/tool_bar.h"
#include "ui/parts/players/scope_picker.h"

#include <QMenu>

namespace bingo::ui {

NightActions::NightActions(const PageContext& context, Caller& caller)
    : ActionGroup(context)
    , room(context.document, nullptr)
    , announcer(context, room, context.speaker)
    , timed(context, caller, room, announcer)
    , claims(context, caller, room)
    , live(context, room)
    , screens(context, room)
    , flashboard(context, room)
    , m_navigator(context.navigator)
    , m_cardsInPlay(addAction({"cardsInPlay", tr("Cards in &Play…"), Needs::EditableMatch, Qt::Key_F4,
                               [this] { return document().deck().size() > 0; }},
                              [this] { chooseCardsInPlay(); }))
{
    // The window, which a group of commands starts as the child of, must not delete a member.
    for (QObject* part : std::initializer_list<QObject*>{&announcer, &timed, &claims, &live, &screens, &flashboard})
        part->setParent(this);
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
    connect(&claims, &ClaimChecker::opened, this, &NightActions::goToPlay);
    connect(&flashboard, &FlashboardControl::covered, this, &NightActions::goToPlay);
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

void NightActions::addCommands(const CommandPlaces& places)
{
    live.fillMenu(places.game);

    places.calls.addSeparator();
    places.calls.addActions({claims.checkAction(), claims.acceptAction(), claims.rejectAction()});
    places.calls.addSeparator();
    places.calls.addAction(timed.action());
    announcer.fillMenu(places.calls);

    places.cards.addAction(m_cardsInPlay);

    places.view.addSeparator();
    flashboard.fillMenu(places.view);
    QMenu* roomSees = places.view.addMenu(tr("The Roo&m Sees"));
    roomSees->addActions(screens.actions());
    keepTo({Job::Night}, {m_cardsInPlay, roomSees->menuAction()});
    const auto hasClaims = [this] {
        return document().isNight() ||
               (document().match().job() == Job::Scored && document().prize().pattern() != nullptr);
    };
    showWhen(hasClaims, {claims.checkAction(), claims.acceptAction(), claims.rejectAction()});
    keepTo({Job::Scored, Job::Night}, {timed.action()});

    places.tools.addTools({{live.programmeAction(), "programme", {Job::Night}},
                           {m_cardsInPlay, "cards", {Job::Night}},
                           {flashboard.toggleAction(), "flashboard", {Job::Scored, Job::Night}}});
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
        return m_navigator.goToUncovered(PageName::Door);
    CardsInPlayDialog dialog(document(), context().window);
    runUntilDone(dialog, [&] {
        return performInScope(context(), tr("Set the cards in play"), dialog.scope(), [&](const Match& match) {
            return edits::setSales(match, dialog.scope(), dialog.sales());
        });
    });
}

} // namespace bingo::ui
