#pragma once

#include <cstdint>

namespace bingo {

/// The finishing step of SplitMix64: every bit of the result depends on every bit of `bits`.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/// A small, fast generator for searches and simulations, the same on every platform. Real calls never use it.
class SplitMix {
public:
    constexpr explicit SplitMix(std::uint64_t seed)
        : m_state(seed)
    {
    }

    constexpr std::uint64_t next() { return scramble(m_state += 0x9e3779b97f4a7c15); }

    /// 0 to `bound` − 1. Its bias, under `bound` in 2³², is far below any margin of error.
    constexpr std::uint32_t below(std::uint32_t bound)
    {
        return static_cast<std::uint32_t>((next() >> 32) * bound >> 32);
    }

private:
    std::uint64_t m_state;
};

} // namespace bingo
