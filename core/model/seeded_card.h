#pragma once

#include "core/model/deck.h"

namespace bingo {

/// The generator of Microsoft's C runtime, which defines a seed's card on every platform.
class ClassicRandom {
public:
    constexpr explicit ClassicRandom(Seed seed)
        : m_state(seed)
    {
    }

    constexpr int next()
    {
        m_state = m_state * 214013U + 2531011U;
        return static_cast<int>(m_state >> 16 & 0x7fff);
    }

private:
    std::uint32_t m_state;
};

/// One step from the numbers in order to a seed's card: a row moves one cell to the right, or a column one down.
struct Shift {
    int random = 0;
    bool isRow = true;
    /// The card after it.
    Card::Numbers numbers = {};

    /// From 0.
    [[nodiscard]] int line() const { return random % cardSide; }
    [[nodiscard]] CellSet cells() const
    {
        return isRow ? CellSet::block(line(), 0, 1, cardSide) : CellSet::block(0, line(), cardSide, 1);
    }
};

inline constexpr int shiftCount = 50;

/// 1 to 25, row by row, which the first shift starts from.
[[nodiscard]] Card::Numbers numbersInOrder();
[[nodiscard]] std::vector<Shift> shiftsOf(Seed seed);

/// The 1–25 card that a seed stands for.
[[nodiscard]] Card cardFromSeed(Seed seed);

[[nodiscard]] Hand handFromSeed(Seed seed, ScoringRule rule);

/// Reads a whole number from −2³¹ to 2³²−1, which wraps to 32 bits.
[[nodiscard]] std::optional<Seed> parseSeed(std::string_view text);

} // namespace bingo
