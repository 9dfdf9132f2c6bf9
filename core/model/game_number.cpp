#include "core/model/game_number.h"

#include "core/model/life.h"

namespace bingo {

GameNumber::GameNumber(const Match& match, PrizeIndex index)
{
    if (match.job() != Job::Night) {
        game = index + 1;
    } else if (index < match.prizeCount()) {
        const Position& position = match.positionOf(index);
        game = position.game + 1;
        stage = index - position.ofGame.begin + 1;
        stageCount = position.ofGame.size();
    } else {
        game = match.games().size() + 1;
    }
}

std::string GameNumber::text() const
{
    constexpr std::size_t letters = 26;
    if (stage == 1)
        return std::to_string(game);
    return std::to_string(game) +
           (stage <= letters ? std::string(1, static_cast<char>('a' + stage - 1)) : '.' + std::to_string(stage));
}

} // namespace bingo
