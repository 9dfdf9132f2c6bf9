#pragma once

#include "core/platform/error.h"

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bingo {

inline constexpr int highestScoredBall = 25;
inline constexpr int highestHallBall = 75;
inline constexpr int highestPossibleBall = 100;

inline constexpr int ballsInHallColumn = 15;
inline constexpr std::string_view hallLetters = "BINGO";

/// A number that can be printed on a card and called.
class Ball {
public:
    constexpr explicit Ball(int number)
        : m_number(static_cast<std::uint8_t>(number))
    {
        if (number < 1 || number > highestPossibleBall)
            refuse();
    }

    [[nodiscard]] constexpr int number() const { return m_number; }

    /// The letter of its column on a hall card. Numbers past 75 have none.
    [[nodiscard]] constexpr std::optional<char> letter() const
    {
        if (m_number > highestHallBall)
            return std::nullopt;
        return hallLetters[(m_number - 1) / ballsInHallColumn];
    }

    /// "B7" or "7".
    [[nodiscard]] std::string name(bool lettered) const
    {
        std::string text = std::to_string(m_number);
        if (const auto prefix = letter(); prefix && lettered)
            text.insert(text.begin(), *prefix);
        return text;
    }

    constexpr auto operator<=>(const Ball&) const = default;

private:
    [[noreturn]] static void refuse();

    std::uint8_t m_number;
};

/// Balls in the order in which they were called.
using Calls = std::vector<Ball>;

} // namespace bingo
