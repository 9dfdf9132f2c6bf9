#pragma once

#include "core/model/ball.h"

#include <bit>
#include <span>

namespace bingo {

/// A set of balls in two words.
class NumberSet {
public:
    constexpr NumberSet() = default;
    constexpr explicit NumberSet(std::span<const Ball> balls)
    {
        for (const Ball ball : balls)
            insert(ball);
    }

    constexpr void insert(Ball ball) { (ball.number() < 64 ? m_low : m_high) |= bitOf(ball); }

    [[nodiscard]] constexpr bool contains(Ball ball) const
    {
        return ((ball.number() < 64 ? m_low : m_high) & bitOf(ball)) != 0;
    }
    [[nodiscard]] constexpr bool empty() const { return (m_low | m_high) == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(m_low) + std::popcount(m_high); }

    /// In ascending order.
    [[nodiscard]] std::vector<Ball> balls() const
    {
        std::vector<Ball> result;
        for (int number = 1; number <= highestPossibleBall; ++number) {
            if (contains(Ball(number)))
                result.emplace_back(number);
        }
        return result;
    }

    friend constexpr NumberSet operator|(NumberSet a, NumberSet b) { return {a.m_low | b.m_low, a.m_high | b.m_high}; }
    friend constexpr NumberSet operator&(NumberSet a, NumberSet b) { return {a.m_low & b.m_low, a.m_high & b.m_high}; }
    friend constexpr NumberSet operator-(NumberSet a, NumberSet b)
    {
        return {a.m_low & ~b.m_low, a.m_high & ~b.m_high};
    }
    constexpr auto operator<=>(const NumberSet&) const = default;

private:
    constexpr NumberSet(std::uint64_t low, std::uint64_t high)
        : m_low(low)
        , m_high(high)
    {
    }

    static constexpr std::uint64_t bitOf(Ball ball) { return std::uint64_t{1} << (ball.number() % 64); }

    std::uint64_t m_low = 0;
    std::uint64_t m_high = 0;
};

} // namespace bingo
