#include "core/edit/life_edits.h"

#include "core/model/game_number.h"
#include "core/model/life.h"
#include "core/platform/message.h"

namespace bingo {

GameIsFinished::GameIsFinished(const Match& match, GameIndex game)
    : Error(Message::tr("game %1 is finished; reopen it first", GameNumber(match, game).text()))
{
}

void checkUnfinished(const Match& match, GameIndex game)
{
    if (match.game(game).details.finished)
        throw GameIsFinished(match, game);
}

} // namespace bingo

namespace bingo::edits {
namespace {

void setFinished(Edit& edit, const Match& match, GameIndex game, bool finished)
{
    GameDetails details = match.game(game).details;
    if (std::exchange(details.finished, finished) != finished)
        edit.emplace_back(change::SetDetails{game, std::move(details)});
}

} // namespace

Edit finish(const Match& match, GameIndex game)
{
    if (!hasBegun(match, game))
        throw Error(Message::tr("game %1 has not begun", GameNumber(match, game).text()));
    const std::vector<Life> lives = livesOf(match);
    Edit edit;
    for (GameIndex stage = match.firstOfChain(game); stage <= game; ++stage) {
        if (lives[stage] == Life::Running)
            setFinished(edit, match, stage, true);
    }
    return edit;
}

Edit reopen(const Match& match, GameIndex game)
{
    Edit edit;
    const GameIndex end = endOfStages(match, game);
    for (GameIndex stage = game; stage == game || (stage < end && !hasOwnPlay(match.game(stage))); ++stage)
        setFinished(edit, match, stage, false);
    return edit;
}

Edit finishOthers(const Match& match, GameIndex game)
{
    const std::vector<Life> lives = livesOf(match);
    const GameIndex end = endOfStages(match, game);
    Edit edit;
    for (GameIndex other = 0; other < lives.size(); ++other) {
        if (lives[other] == Life::Running && (other < game || other >= end))
            setFinished(edit, match, other, true);
    }
    return edit;
}

} // namespace bingo::edits
