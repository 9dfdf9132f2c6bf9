#pragma once

#include <bit>
#include <compare>
#include <cstdint>

namespace bingo {

inline constexpr int cardSide = 5;
inline constexpr int cellCount = cardSide * cardSide;

/// A cell of a card, counted row by row from 0.
using Cell = int;

inline constexpr Cell centreCell = cellCount / 2;

[[nodiscard]] constexpr Cell cellAt(int row, int column)
{
    return row * cardSide + column;
}
[[nodiscard]] constexpr int rowOf(Cell cell)
{
    return cell / cardSide;
}
[[nodiscard]] constexpr int columnOf(Cell cell)
{
    return cell % cardSide;
}

/// A set of cells: a shape, or the marks on a card. Iterates in ascending order.
class CellSet {
public:
    class Iterator {
    public:
        constexpr explicit Iterator(std::uint32_t rest)
            : m_rest(rest)
        {
        }
        constexpr Cell operator*() const { return std::countr_zero(m_rest); }
        constexpr Iterator& operator++()
        {
            m_rest &= m_rest - 1;
            return *this;
        }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        std::uint32_t m_rest;
    };

    constexpr CellSet() = default;

    /// Bit n is cell n. Bits past the card are dropped.
    [[nodiscard]] static constexpr CellSet fromBits(std::uint32_t bits)
    {
        CellSet set;
        set.m_bits = bits & ((1U << cellCount) - 1);
        return set;
    }
    [[nodiscard]] static constexpr CellSet of(Cell cell) { return fromBits(1U << cell); }
    [[nodiscard]] static constexpr CellSet all() { return fromBits(~0U); }
    [[nodiscard]] static constexpr CellSet block(int top, int left, int height, int width)
    {
        CellSet set;
        for (int row = top; row < top + height; ++row) {
            for (int column = left; column < left + width; ++column)
                set |= of(cellAt(row, column));
        }
        return set;
    }

    [[nodiscard]] constexpr std::uint32_t bits() const { return m_bits; }
    [[nodiscard]] constexpr bool empty() const { return m_bits == 0; }
    [[nodiscard]] constexpr int size() const { return std::popcount(m_bits); }
    [[nodiscard]] constexpr bool contains(Cell cell) const { return (m_bits >> cell & 1U) != 0; }
    [[nodiscard]] constexpr bool contains(CellSet other) const { return (other.m_bits & ~m_bits) == 0; }

    /// The lowest and the highest cell of a set that is not empty.
    [[nodiscard]] constexpr Cell first() const { return std::countr_zero(m_bits); }
    [[nodiscard]] constexpr Cell last() const { return 31 - std::countl_zero(m_bits); }

    [[nodiscard]] constexpr Iterator begin() const { return Iterator(m_bits); }
    [[nodiscard]] static constexpr Iterator end() { return Iterator(0); }

    constexpr CellSet& operator|=(CellSet other) { return *this = *this | other; }
    friend constexpr CellSet operator|(CellSet a, CellSet b) { return fromBits(a.m_bits | b.m_bits); }
    friend constexpr CellSet operator&(CellSet a, CellSet b) { return fromBits(a.m_bits & b.m_bits); }
    friend constexpr CellSet operator^(CellSet a, CellSet b) { return fromBits(a.m_bits ^ b.m_bits); }
    friend constexpr CellSet operator-(CellSet a, CellSet b) { return fromBits(a.m_bits & ~b.m_bits); }
    constexpr auto operator<=>(const CellSet&) const = default;

private:
    std::uint32_t m_bits = 0;
};

} // namespace bingo
