#include "ui/shell/games/game_actions.h"

#include "core/edit/game_edits.h"
#include "core/edit/scope.h"
#include "core/model/life.h"
#include "ui/document/reopen_offer.h"
#include "ui/document/words.h"
#include "ui/shell/games/game_dialog.h"
#include "ui/toolkit/widgets/controls.h"

#include <QMenu>

namespace bingo::ui {

GameActions::GameActions(const Context& context)
    : ActionGroup(context)
{
    const auto shown = [this] { return document().gameIndex(); };
    const auto hasPrevious = [shown] { return shown() > 0; };
    const auto hasNext = [this, shown] { return shown() + 1 < document().match().prizeCount(); };
    // A match always has a game, so its only one can just be emptied.
    const auto canGo = [this] { return document().match().prizeCount() > 1 || hasOwnPlay(document().match(), 0); };

    m_new = addAction({"newGame", tr("&New Game"), Needs::EditableMatch, Qt::CTRL | Qt::Key_G}, [this] { add(); });
    m_edit = addAction({"editGame", tr("&Edit Game…"), Needs::EditableMatch, Qt::CTRL | Qt::Key_E}, [this] { edit(); });
    m_delete = addAction({"deleteGame", tr("De&lete Game"), Needs::EditableMatch, {}, canGo}, [this, shown] {
        const QString name = tr("Delete game %1").arg(numberOf(shown()));
        if (document().perform({name}, edits::deleteGame))
            this->context().remark(tr("The game was deleted. Undo brings it back."));
    });
    m_moveUp = addAction({"moveGameUp", tr("Move Game &Up"), Needs::EditableMatch, Qt::ALT | Qt::Key_Up, hasPrevious},
                         [this, shown] { move(shown() - 1); });
    m_moveDown =
        addAction({"moveGameDown", tr("Move Game Do&wn"), Needs::EditableMatch, Qt::ALT | Qt::Key_Down, hasNext},
                  [this, shown] { move(shown() + 1); });
    m_previous =
        addAction({"previousGame", tr("&Previous Game"), Needs::OpenMatch, Qt::CTRL | Qt::Key_PageUp, hasPrevious},
                  [this, shown] { document().showGame(shown() - 1); });
    m_next = addAction({"nextGame", tr("Ne&xt Game"), Needs::OpenMatch, Qt::CTRL | Qt::Key_PageDown, hasNext},
                       [this, shown] { document().showGame(shown() + 1); });

    const auto life = [this, shown] { return lifeOf(document().match(), shown()); };
    m_finish = addAction({"finishGame", tr("&Finish Game"), Needs::EditableMatch, Qt::Key_F9,
                          [life] { return life() == Life::Running; }},
                         [this] { finishGameOnShow(document()); });
    m_reopen = addAction({"reopenGame", tr("&Reopen Game"), Needs::EditableMatch, Qt::SHIFT | Qt::Key_F9,
                          [life] { return life() == Life::Finished; }},
                         [this] { reopenGameOnShow(document()); });

    for (QAction* action : {m_new, m_delete, m_finish})
        action->setAutoRepeat(false);
    m_finish->setIconText(tr("Finish game"));
    m_new->setIconText(tr("New game"));
    m_edit->setIconText(tr("Edit…"));
    m_delete->setIconText(tr("Delete"));
    m_moveUp->setIconText("↑");
    m_moveDown->setIconText("↓");
}

void GameActions::fillMenu(QMenu& menu) const
{
    menu.addActions({m_previous, m_next});
    menu.addSeparator();
    fillContextMenu(menu);
}

void GameActions::fillContextMenu(QMenu& menu) const
{
    menu.addActions({m_finish, m_reopen});
    menu.addSeparator();
    menu.addActions({m_new, m_edit, m_moveUp, m_moveDown, m_delete});
}

void GameActions::add()
{
    for (int outcome = acceptedWithAnother; outcome == acceptedWithAnother;) {
        const PrizeIndex index = document().match().prizeCount();
        Game game = freshGame(document().match(), document().gameIndex());
        edits::GameDetails details{.goal = game.firstPrize().goal};
        const auto append = [&] {
            Prize& prize = game.firstPrize();
            std::tie(prize.name, prize.goal, prize.award) = std::tie(details.name, details.goal, details.award);
            return document().perform(
                {.name = tr("New game %1").arg(numberOf(index)), .thenShow = index},
                [&](const Match& match, PrizeIndex) { return edits::appendGame(match, game, details.continues); });
        };
        // A scored game has nothing to decide.
        if (game.firstPrize().pattern() == nullptr) {
            append();
            return;
        }
        GameDialog dialog(GameDialog::Purpose::Add, details, document().match(), numberOf(index),
                          gameBefore(index, game.deck), context().window);
        outcome = runUntilDone(dialog, [&] {
            return context().within(&dialog).attempt(tr("The game was not added"), [&] {
                details = dialog.details();
            }) && append();
        });
    }
}

void GameActions::edit()
{
    const PrizeIndex index = document().gameIndex();
    GameDialog dialog(GameDialog::Purpose::Edit, edits::GameDetails::of(document().match(), index), document().match(),
                      numberOf(index), gameBefore(index, document().deckIndex()), context().window);
    runUntilDone(dialog, [&] {
        return document().perform({tr("Edit game %1").arg(numberOf(index))}, [&](const Match& match, PrizeIndex game) {
            return edits::reviseGame(match, game, dialog.details());
        });
    });
}

void GameActions::move(PrizeIndex neighbour)
{
    const PrizeIndex shown = document().gameIndex();
    context().attempt(tr("The game was not moved"), [&] {
        const edits::Move move = edits::moveGame(document().match(), shown, neighbour);
        document().perform(
            {.name = tr("Swap games %1 and %2")
                         .arg(numberOf(std::min(shown, neighbour)), numberOf(std::max(shown, neighbour))),
             .thenShow = move.index},
            [&move](const Match&, PrizeIndex) { return move.edit; });
    });
}

QString GameActions::numberOf(PrizeIndex index) const
{
    return Words::gameNumber(document().match(), index);
}

QString GameActions::gameBefore(PrizeIndex index, DeckIndex deck) const
{
    const Match& match = document().match();
    return index > 0 && match.gameOf(index - 1).deck == deck ? Words::game(match, index - 1) : QString();
}

} // namespace bingo::ui
