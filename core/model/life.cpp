#include "core/model/life.h"

namespace bingo {

bool hasBegun(const Match& match, GameIndex game)
{
    GameIndex stage = game;
    while (match.game(stage).calls.empty() && match.continuesPrevious(stage))
        --stage;
    return !match.game(stage).calls.empty() || hasOwnPlay(match.game(game));
}

Life lifeOf(const Match& match, GameIndex game)
{
    if (match.game(game).details.finished)
        return Life::Finished;
    return hasBegun(match, game) ? Life::Running : Life::Waiting;
}

std::vector<Life> livesOf(const Match& match)
{
    std::vector<Life> lives;
    lives.reserve(match.games().size());
    bool hasCalls = false;
    for (const Game& game : match.games()) {
        hasCalls = !game.calls.empty() || (hasCalls && match.continuesPrevious(lives.size()));
        const Life unfinished = hasCalls || hasOwnPlay(game) ? Life::Running : Life::Waiting;
        lives.push_back(game.details.finished ? Life::Finished : unfinished);
    }
    return lives;
}

GameIndex endOfStages(const Match& match, GameIndex game)
{
    do
        ++game;
    while (game < match.games().size() && match.continuesPrevious(game));
    return game;
}

IndexSet::Run prizesWith(const Match& match, GameIndex game)
{
    const auto joins = [&match](GameIndex stage) {
        return stage < match.games().size() && match.continuesPrevious(stage) &&
               match.notes().of(match.game(stage)).isAlongside;
    };
    IndexSet::Run prizes{static_cast<std::uint32_t>(game), static_cast<std::uint32_t>(game + 1)};
    while (joins(prizes.begin))
        --prizes.begin;
    while (joins(prizes.end))
        ++prizes.end;
    return prizes;
}

void finishPlayedGames(Match& match, std::optional<GameIndex> running)
{
    const std::vector<Life> lives = livesOf(match);
    bool runsOn = false;
    for (GameIndex index = 0; index < lives.size(); ++index) {
        runsOn = index == running || (runsOn && match.continuesPrevious(index) && !hasOwnPlay(match.game(index)));
        if (lives[index] != Life::Running || runsOn)
            continue;
        Game game = match.game(index);
        game.details.finished = true;
        match.replaceGame(index, std::move(game));
    }
}

} // namespace bingo
