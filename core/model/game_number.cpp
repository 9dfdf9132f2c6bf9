#include "core/model/game_number.h"

#include "core/model/life.h"

namespace bingo {

GameNumber::GameNumber(const Match& match, GameIndex index)
{
    if (match.job() != Job::Night) {
        game = index + 1;
    } else if (const std::vector<GameNumber> numbers = gameNumbersOf(match); index < numbers.size()) {
        *this = numbers[index];
    } else if (!numbers.empty()) {
        game = numbers.back().game + 1;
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

std::vector<GameNumber> gameNumbersOf(const Match& match)
{
    const bool hasStages = match.job() == Job::Night;
    std::vector<GameNumber> numbers;
    for (GameNumber number; numbers.size() < match.games().size(); ++number.game) {
        number.stageCount = hasStages ? endOfStages(match, numbers.size()) - numbers.size() : 1;
        for (number.stage = 1; number.stage <= number.stageCount; ++number.stage)
            numbers.push_back(number);
    }
    return numbers;
}

} // namespace bingo
