#include "core/play/draw.h"

namespace bingo {

std::optional<Ball> drawBall(NumberSet called, int highestBall, const RandomSource& random)
{
    std::vector<Ball> cage;
    for (int number = 1; number <= highestBall; ++number) {
        if (!called.contains(Ball(number)))
            cage.emplace_back(number);
    }
    if (cage.empty())
        return std::nullopt;
    return cage[randomBelow(static_cast<std::uint32_t>(cage.size()), random)];
}

} // namespace bingo
