#include "ui/cards/card_actions.h"

#include "core/edit/card_edits.h"
#include "ui/cards/player_dialog.h"
#include "ui/document/words.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace bingo::ui {

CardActions::CardActions(const Context& context, RandomSource random)
    : ActionGroup(context)
    , m_random(std::move(random))
{
    const auto hasSelection = [this] { return selected().has_value(); };
    const auto hasGroup = [this] {
        const auto place = selected();
        return place && document().equivalence() && document().equivalence()->groupOf(*place);
    };
    m_add = addAction({"addCard", tr("Add a player or card"), Needs::EditableMatch, Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                      [this] { add(); });
    m_edit = addAction({"editCard", tr("&Edit or Rename…"), Needs::EditableMatch, Qt::Key_F2, hasSelection},
                       [this] { edit(); });
    m_remove = addAction({"removeCard", tr("&Remove from This Game On"), Needs::EditableMatch, {}, hasSelection},
                         [this] { remove(); });
    m_showGroup = addAction({"showGroup", tr("Show E&quivalent Cards"), Needs::OpenMatch, {}, hasGroup},
                            [this] { emit groupRequested(selected().value_or(0)); });

    connect(&document(), &Document::replaced, this, [this] { select({}); });
    connect(&document(), &Document::equivalenceChanged, this, &CardActions::updateActions);
    connect(&document(), &Document::setUpChanged, this, &CardActions::updateTexts);
    updateTexts();
}

void CardActions::fillMenu(QMenu& menu) const
{
    menu.addAction(m_add);
    fillContextMenu(menu);
}

void CardActions::fillContextMenu(QMenu& menu) const
{
    menu.addActions({m_edit, m_remove, m_showGroup});
}

std::optional<Place> CardActions::selected() const
{
    if (!m_selected || m_selected->first != document().game().deck)
        return std::nullopt;
    return document().state()->lineup().placeOf(m_selected->second);
}

void CardActions::select(std::optional<Place> place)
{
    m_selected.reset();
    if (place)
        m_selected.emplace(document().game().deck, document().state()->lineup().deckIndex(*place));
    updateActions();
}

void CardActions::add()
{
    for (int outcome = acceptedWithAnother; outcome == acceptedWithAnother;) {
        PlayerDialog dialog(document().liveState(), std::nullopt, m_random, context().window);
        outcome = dialog.exec();
        const auto player = dialog.player();
        if (outcome == QDialog::Rejected || !player)
            return;
        const QString label = toQString(player->label.text());
        if (!document().perform(
                {player->label.isSerial() ? tr("Add card %1").arg(label) : tr("Add %1").arg(label)},
                [&](const Match& match, GameIndex game) { return edits::addCards(match, game, {*player}); }))
            return;
        emit revealRequested(document().state()->lineup().size() - 1);
    }
}

void CardActions::edit()
{
    const auto place = selected();
    const std::shared_ptr<const GameState> state = document().liveState();
    PlayerDialog dialog(state, place, m_random, context().window);
    if (!place || dialog.exec() == QDialog::Rejected)
        return;
    if (const auto player = dialog.player()) {
        document().perform({tr("Edit %1").arg(Words::cardInSentence(state->lineup(), *place))},
                           [&](const Match& match, GameIndex game) {
                               return edits::reviseCard(match, game, state->lineup().deckIndex(*place), *player);
                           });
    }
}

void CardActions::remove()
{
    const auto place = selected();
    if (!place)
        return;
    const Lineup& lineup = document().state()->lineup();
    document().perform({tr("Remove %1").arg(Words::cardInSentence(lineup, *place))},
                       [card = lineup.deckIndex(*place)](const Match& match, GameIndex game) {
                           return edits::removeCard(match, game, card);
                       });
}

void CardActions::updateTexts()
{
    const bool scored = document().game().pattern() == nullptr;
    m_add->setText(scored ? tr("&Add Player…") : tr("&Add Card…"));
    m_add->setIconText(scored ? tr("Add player") : tr("Add card"));
}

} // namespace bingo::ui
