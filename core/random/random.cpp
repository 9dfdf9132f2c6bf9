#include "core/random/random.h"

#include "core/platform/entropy.h"

#include <random>

namespace bingo {

RandomSource systemRandom()
{
    return platform::randomBits;
}

RandomSource seededRandom(std::uint32_t seed)
{
    return [engine = std::mt19937(seed)]() mutable { return static_cast<std::uint32_t>(engine()); };
}

std::uint32_t randomBelow(std::uint32_t bound, const RandomSource& random)
{
    // 2³² is seldom a multiple of the bound. Keeping the surplus would favour the low results.
    const std::uint32_t surplus = (0U - bound) % bound;
    std::uint32_t bits = random();
    while (bits < surplus)
        bits = random();
    return bits % bound;
}

} // namespace bingo
