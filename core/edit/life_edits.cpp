#include "core/edit/life_edits.h"

#include "core/model/game_number.h"
#include "core/model/life.h"
#include "core/platform/message.h"

namespace bingo {

GameIsFinished::GameIsFinished(const Match& match, PrizeIndex game)
    : Error(Message::tr("game %1 is finished; reopen it first", GameNumber(match, game).text()))
{
}

void checkUnfinished(const Match& match, PrizeIndex game)
{
    if (match.prize(game).finished)
        throw GameIsFinished(match, game);
}

} // namespace bingo

namespace bingo::edits {
namespace {

void setFinished(Edit& edit, const Match& match, PrizeIndex game, bool finished)
{
    if (match.prize(game).finished != finished)
        edit.emplace_back(change::SetFinished{game, finished});
}

} // namespace

Edit finish(const Match& match, PrizeIndex game)
{
    if (!hasBegun(match, game))
        throw Error(Message::tr("game %1 has not begun", GameNumber(match, game).text()));
    const std::vector<Life> lives = livesOf(match);
    Edit edit;
    for (PrizeIndex stage = match.positionOf(game).ofGame.begin; stage < match.positionOf(game).ofStage.end; ++stage) {
        if (lives[stage] == Life::Running)
            setFinished(edit, match, stage, true);
    }
    return edit;
}

Edit reopen(const Match& match, PrizeIndex game)
{
    Edit edit;
    const Position position = match.positionOf(game);
    for (PrizeIndex prize = position.ofStage.begin; prize < position.ofGame.end; ++prize) {
        if (!position.ofStage.contains(prize) && hasOwnPlay(match, prize))
            break;
        setFinished(edit, match, prize, false);
    }
    return edit;
}

Edit finishOthers(const Match& match, PrizeIndex game)
{
    const std::vector<Life> lives = livesOf(match);
    const PrizeIndex end = match.positionOf(game).ofGame.end;
    Edit edit;
    for (PrizeIndex other = 0; other < lives.size(); ++other) {
        if (lives[other] == Life::Running && (other < game || other >= end))
            setFinished(edit, match, other, true);
    }
    return edit;
}

} // namespace bingo::edits
