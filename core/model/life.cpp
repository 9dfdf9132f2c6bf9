#include "core/model/life.h"

#include "core/model/change.h"

namespace bingo {

std::span<const Ball> ownCallsOf(const Match& match, PrizeIndex index)
{
    const auto calls = match.gameOf(index).callsIn(match.positionOf(index).stage);
    return calls.subspan(match.stageOf(index).startsAt.value_or(calls.size()));
}

bool hasOwnPlay(const Match& match, PrizeIndex index)
{
    return !ownCallsOf(match, index).empty() || !match.prize(index).claims.empty();
}

bool hasPlay(const Match& match)
{
    for (PrizeIndex index = 0; index < match.prizeCount(); ++index) {
        if (hasOwnPlay(match, index))
            return true;
    }
    return false;
}

bool hasBegun(const Match& match, PrizeIndex index)
{
    return !match.gameOf(index).callsIn(match.positionOf(index).stage).empty() || !match.prize(index).claims.empty();
}

Life lifeOf(const Match& match, PrizeIndex index)
{
    if (match.prize(index).finished)
        return Life::Finished;
    return hasBegun(match, index) ? Life::Running : Life::Waiting;
}

std::vector<Life> livesOf(const Match& match)
{
    std::vector<Life> lives;
    lives.reserve(match.prizeCount());
    while (lives.size() < match.prizeCount())
        lives.push_back(lifeOf(match, lives.size()));
    return lives;
}

void finishPlayedGames(Match& match, std::optional<PrizeIndex> running)
{
    bool runsOn = false;
    for (PrizeIndex index = 0; index < match.prizeCount(); ++index) {
        const bool onlyFollows = match.continuesGame(index) && !hasOwnPlay(match, index);
        runsOn = index == running || (runsOn && onlyFollows);
        if (lifeOf(match, index) == Life::Running && !runsOn)
            applyEdit(match, {change::SetFinished{index, true}});
    }
}

} // namespace bingo
