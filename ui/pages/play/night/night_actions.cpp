#include "ui/pages/play/night/night_actions.h"

#include "core/door/sales.h"
#include "ui/pages/play/calls/caller.h"
#include "ui/pages/play/night/caller_prompt.h"
#include "ui/pages/play/night/cards_in_play_dialog.h"
#include "ui/pages/tool_bar.h"
#include "ui/parts/phones/phone_control.h"
#include "ui/parts/players/scope_picker.h"
#include "ui/toolkit/widgets/controls.h"

#include <QMenu>

namespace bingo::ui {

NightActions::NightActions(const PageContext& context, Caller& caller, CallBar& bar)
    : ActionGroup(context)
    , room(context.document, nullptr)
    , announcer(context, room, context.speaker)
    , timed(context, caller, room, announcer)
    , desk(context, caller, bar)
    , screens(context, caller, room)
    , flashboard(context, room)
    , m_navigator(context.navigator)
    , m_cardsInPlay(addAction({"cardsInPlay", tr("Cards in &Play…"), Needs::EditableMatch, Qt::Key_F4,
                               [this] { return document().deck().size() > 0; }},
                              [this] { chooseCardsInPlay(); }))
{
    // The window, which a group of commands starts as the child of, must not delete a member.
    for (QObject* part : std::initializer_list<QObject*>{&announcer, &timed, &desk, &screens, &flashboard})
        part->setParent(this);
    connect(&document(), &Document::deskChanged, this, [this] {
        m_cardsInPlay->setText(leadsToDoor() ? tr("Sell at the Doo&r") : tr("Cards in &Play…"));
        m_cardsInPlay->setIconText(leadsToDoor() ? tr("Door") : tr("Cards in play"));
    });
    connect(&flashboard, &FlashboardControl::covered, this, &NightActions::goToPlay);
    connect(&context.phones, &PhoneControl::changed, this,
            [this, &phones = context.phones] { room.setInvitation(phones.invitation()); });
    connect(&context.phones, &PhoneControl::roomWanted, this, [this] {
        if (!flashboard.toggleAction()->isChecked())
            flashboard.toggleAction()->trigger();
        room.setInviting(flashboard.toggleAction()->isChecked());
    });
    connect(flashboard.toggleAction(), &QAction::toggled, this, [this] { room.setInviting(false); });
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
    new CallerPrompt(document(), caller, bar, *this);
}

void NightActions::addCommands(const CommandPlaces& places)
{
    desk.addCommands(places);
    places.calls.addSeparator();
    places.calls.addAction(timed.action());
    announcer.fillMenu(places.calls);

    places.cards.addAction(m_cardsInPlay);

    places.view.addSeparator();
    flashboard.fillMenu(places.view);
    QMenu* roomSees = places.view.addMenu(tr("The Roo&m Sees"));
    roomSees->addActions(screens.actions());
    keepTo({Job::Night}, {m_cardsInPlay, roomSees->menuAction()});

    keepTo({Job::Scored, Job::Night}, {timed.action()});

    places.tools.addTools(
        {{m_cardsInPlay, "cards", {Job::Night}}, {flashboard.toggleAction(), "flashboard", {Job::Scored, Job::Night}}});
}

QStringList NightActions::troubles() const
{
    QStringList all{announcer.trouble(), flashboard.trouble()};
    all.removeAll(QString());
    return all;
}

bool NightActions::leadsToDoor() const
{
    return document().deck().binding() != nullptr || usesDoor(document().match());
}

void NightActions::chooseCardsInPlay()
{
    if (leadsToDoor())
        return m_navigator.goToUncovered(PageName::Door);
    CardsInPlayDialog dialog(document(), context().window);
    runUntilDone(dialog, [&] {
        return performInScope(context(), tr("Set the cards in play"), dialog.scope(), [&](const Match& match) {
            return edits::setSales(match, dialog.scope(), dialog.sales());
        });
    });
}

} // namespace bingo::ui
