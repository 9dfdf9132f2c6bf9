#include "core/deal/random.h"

#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>

namespace bingo {

RandomSource systemRandom()
{
    return [] {
        std::uint32_t bits = 0;
        if (getentropy(&bits, sizeof bits) != 0)
            throw std::system_error(errno, std::generic_category(), "no random numbers from the operating system");
        return bits;
    };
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
