#include "ui/parts/players/card_actions.h"

#include "core/audit/ticks.h"
#include "core/deal/random_cards.h"
#include "core/edit/card_edits.h"
#include "core/edit/check_edits.h"
#include "core/words/paper.h"
#include "ui/document/words.h"
#include "ui/parts/players/class_list_dialog.h"
#include "ui/parts/players/player_dialog.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QMenu>
#include <QShortcut>

namespace bingo::ui {

CardActions::CardActions(const Context& context, RandomSource random)
    : ActionGroup(context)
    , m_random(std::move(random))
{
    const auto isInPlay = [this] { return selected().has_value(); };
    const auto isInBox = [this] { return selectedInBox().has_value(); };
    const auto hasGroup = [this] {
        const auto place = selected();
        return place && document().equivalence() && document().equivalence()->groupOf(*place);
    };
    const auto takesCards = [this] { return document().deck().binding() == nullptr; };
    m_add = addAction(
        {"addCard", tr("Add a player or card"), Needs::EditableMatch, Qt::CTRL | Qt::SHIFT | Qt::Key_A, takesCards},
        [this] { add(); });
    m_addList = addAction({"addList", tr("Add Pla&yers from a List…"), Needs::EditableMatch, {}, takesCards},
                          [this] { addList({}); });
    m_edit = addAction({"editCard", tr("&Edit or Rename…"), Needs::EditableMatch, Qt::Key_F2, isInBox},
                       [this] { editAt(std::nullopt); });
    m_remove =
        addAction({"removeCard", tr("Take Out o&f Play…"), Needs::EditableMatch, {}, isInPlay}, [this] { remove(); });
    m_showGroup = addAction({"showGroup", tr("Show E&quivalent Cards"), Needs::OpenMatch, {}, hasGroup},
                            [this] { emit groupRequested(selected().value_or(0)); });

    keepTo({Job::Scored, Job::Night}, {m_addList});

    connect(&document(), &Document::gameSwitched, this, [this] { select({}); });
    connect(&document(), &Document::equivalenceChanged, this, &CardActions::updateActions);
    connect(&document(), &Document::setUpChanged, this, &CardActions::updateTexts);
    updateTexts();
}

void CardActions::fillMenu(QMenu& menu) const
{
    menu.addActions({m_add, m_addList, m_edit, m_remove, m_showGroup});
}

void CardActions::addContextMenuTo(QWidget* list) const
{
    list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(list, &QWidget::customContextMenuRequested, this, [this, list](const QPoint& position) {
        QMenu menu(list);
        fillMenu(menu);
        menu.exec(list->mapToGlobal(position));
    });
    new QShortcut(QKeySequence::Delete, list, m_remove, &QAction::trigger, Qt::WidgetShortcut);
}

std::optional<Place> CardActions::selected() const
{
    return m_selected ? document().state()->lineup().placeOf(*m_selected) : std::nullopt;
}

void CardActions::select(std::optional<Place> place)
{
    selectInBox(place ? std::optional(document().state()->lineup().deckIndex(*place)) : std::nullopt);
}

std::optional<CardIndex> CardActions::selectedInBox() const
{
    const bool isInBox =
        m_selected && (selected() || pulledCards(document().match(), document().gameIndex()).contains(*m_selected));
    return isInBox ? m_selected : std::nullopt;
}

void CardActions::selectInBox(std::optional<CardIndex> card)
{
    m_selected = card;
    updateActions();
    emit selectionChanged();
}

void CardActions::add()
{
    if (document().match().wordGame())
        return emit wordPlayersWanted({});
    PlayerDialog dialog(document(), std::nullopt, m_random, context().window);
    const auto addTyped = [&] {
        const auto player = dialog.player();
        return player && add(*player, dialog.scope());
    };
    connect(&dialog, &PlayerDialog::nextWanted, this, [&] {
        if (addTyped())
            dialog.startNext();
    });
    runUntilDone(dialog, [&] { return dialog.list() || addTyped(); });
    if (const auto names = dialog.list())
        addList(*names);
}

bool CardActions::add(const LabelledHand& player, const Scope& scope)
{
    const QString label = toQString(player.label.text());
    const auto card = static_cast<CardIndex>(document().deck().size());
    if (!performInScope(context(), player.label.isSerial() ? tr("Add card %1").arg(label) : tr("Add %1").arg(label),
                        scope, [&](const Match& match) { return edits::addCards(match, scope, {player}); }))
        return false;
    if (const auto place = document().state()->lineup().placeOf(card))
        emit revealRequested(*place);
    // The large card goes on showing the leader.
    select({});
    return true;
}

void CardActions::addList(const QString& names)
{
    if (document().isNight() && hasWordGame(document().match()))
        return emit wordPlayersWanted(names);
    ClassListDialog dialog(document(), names, context().window);
    runUntilDone(dialog, [&] {
        const QString step = tr("Add %Ln player(s)", nullptr, asCount(dialog.names().size()));
        return performInScope(context(), step, dialog.scope(), [&](const Match& match) {
            return edits::addCards(match, dialog.scope(),
                                   dealTo(dialog.names(), dialog.rule(), document().deck(), m_random));
        });
    });
}

void CardActions::editAt(std::optional<Cell> cell)
{
    const auto card = selectedInBox();
    if (!card || !m_edit->isEnabled())
        return;
    const std::shared_ptr<const Lineup> lineup = document().state()->sharedLineup();
    PlayerDialog dialog(document(), card, m_random, context().window);
    dialog.startAt(cell);
    runUntilDone(dialog, [&] {
        const auto player = dialog.player();
        if (!player)
            return false;
        // A new name alone shows in every game, so it has no scope to speak of.
        const bool onlyRenames = player->hand == lineup->handOfCard(*card);
        const Scope scope =
            onlyRenames ? Scope{document().gameIndex(), IndexSet::of(document().gameIndex())} : dialog.scope();
        return performInScope(context(), tr("Edit %1").arg(Words::cardInSentence(lineup->deck(), *card)), scope,
                              [&](const Match& match) { return edits::reviseCard(match, scope, *card, *player); });
    });
}

void CardActions::remove()
{
    const auto place = selected();
    if (!place)
        return;
    const CardIndex card = document().state()->lineup().deckIndex(*place);
    const QString name = Words::shortened(Words::cardTitle(document().deck(), card));
    if (takeOutOfPlay(IndexSet::of(card), tr("Remove %1").arg(Words::cardInSentence(document().deck(), card)),
                      tr("%1 will not play in the games chosen here. Every other game stays as it is.").arg(name),
                      document().match().job() == Job::CheckCards ? Reason::Check : Reason::Other) &&
        !selected())
        context().remark(tr("%1 has been taken out of play").arg(name));
}

bool CardActions::takeOutOfPlay(const IndexSet& cards, const QString& step, const QString& explanation, Reason reason)
{
    const auto removeFrom = [&](const Scope& scope) {
        return performInScope(context(), step, scope, [&](const Match& match) {
            const Edit edit = edits::removeCards(match, scope, cards);
            return reason == Reason::Check ? edits::withPulledNoted(match, edit, match.gameOf(scope.model).deck, cards)
                                           : edit;
        });
    };
    // Where only the game on show can be meant, there is nothing to choose.
    const std::vector<Scope> scopes = scopesFor(document().match(), document().gameIndex(), CardAspect::Leavers);
    if (scopes.size() == 1 && scopes.front().games == IndexSet::of(document().gameIndex()))
        return removeFrom(scopes.front());

    QDialog dialog(context().window);
    dialog.setWindowTitle(step);
    dialog.setMinimumWidth(lines(&dialog, 24));
    auto* picker = new ScopePicker(document(), CardAspect::Leavers);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(makeLabel({}, explanation));
    layout->addWidget(picker);
    layout->addWidget(makeDialogButtons(&dialog, tr("Take out of play")));
    return runUntilDone(dialog, [&] { return removeFrom(picker->scope()); }) != QDialog::Rejected;
}

void CardActions::updateTexts()
{
    const bool scored = document().prize().pattern() == nullptr;
    m_add->setText(scored ? tr("&Add Player…") : tr("&Add Card…"));
    m_add->setIconText(scored ? tr("Add player") : tr("Add card"));
}

} // namespace bingo::ui
