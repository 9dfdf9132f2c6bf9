#include "core/model/card.h"

#include "core/model/popcount.h"

#include <fmt/core.h>

#include <algorithm>

namespace bingo {

namespace {

bool isOutOfColumn(int number, Cell cell)
{
    const bool fits = static_cast<unsigned>(number - 1 - columnOf(cell) * ballsInHallColumn) < ballsInHallColumn;
    return !fits & (number != Card::free);
}

/// By number, the set of just that ball. It is empty for a free cell, and for what is no ball.
constexpr auto singleBalls = [] {
    std::array<NumberSet, 256> sets{};
    for (int number = 1; number <= highestPossibleBall; ++number)
        sets[number].insert(Ball(number));
    return sets;
}();

BINGO_COUNTS_BITS bool isValid(const Card::Numbers& numbers)
{
    NumberSet balls;
#pragma GCC unroll 25
    for (const std::uint8_t number : numbers)
        balls = balls | singleBalls[number];
    const int different = balls.size();
    return different == cellCount || different + std::ranges::count(numbers, Card::free) == cellCount;
}

} // namespace

Card::Card(const Numbers& numbers)
    : m_numbers(numbers)
{
    if (isValid(numbers))
        return;
    if (highestNumber() > highestPossibleBall)
        throw Error(fmt::format("found {} on a card, expected a number from 1 to 100", highestNumber()));
    throw Error(fmt::format("{} is on the card twice", numbers[repeatedCells(numbers).first()]));
}

std::optional<Card> Card::ifValid(const Numbers& numbers)
{
    if (!isValid(numbers))
        return std::nullopt;
    return Card(numbers, Checked());
}

std::optional<Ball> Card::at(Cell cell) const
{
    if (m_numbers[cell] == free)
        return std::nullopt;
    return Ball(m_numbers[cell]);
}

std::optional<Cell> Card::find(Ball ball) const
{
    const auto* const found = std::ranges::find(m_numbers, ball.number());
    if (found == m_numbers.end())
        return std::nullopt;
    return static_cast<Cell>(found - m_numbers.begin());
}

CellSet Card::freeCells() const
{
    // Eight cells at a time. No number reaches 128, so adding 127 sets the top bit of just the printed ones.
    constexpr std::uint64_t eachByte = 0x0101010101010101;
    constexpr std::uint64_t gatherIntoTopByte = 0x0102040810204080;
    std::uint32_t bits = m_numbers.back() == free ? 1U << (cellCount - 1) : 0;
#pragma GCC unroll 3
    for (Cell first = 0; first + 8 < cellCount; first += 8) {
        std::uint64_t word = 0;
#pragma GCC unroll 8
        for (int byte = 0; byte < 8; ++byte)
            word |= std::uint64_t{m_numbers[first + byte]} << 8 * byte;
        const std::uint64_t isFree = ~(word + 127 * eachByte) >> 7 & eachByte;
        bits |= static_cast<std::uint32_t>(isFree * gatherIntoTopByte >> 56) << first;
    }
    return CellSet::fromBits(bits);
}

NumberSet Card::numbersIn(CellSet cells) const
{
    NumberSet result;
    for (const Cell cell : cells)
        result = result | singleBalls[m_numbers[cell]];
    return result;
}

CellSet Card::cellsOf(NumberSet balls) const
{
    CellSet result;
    for (Cell cell = 0; cell < cellCount; ++cell) {
        if (const auto ball = at(cell); ball && balls.contains(*ball))
            result |= CellSet::of(cell);
    }
    return result;
}

int Card::highestNumber() const
{
    // A loop of 16 becomes a few vector instructions, which one of 25 does not. Two such stretches cover the card.
    constexpr int stretch = 16;
    std::uint8_t highest = 0;
    for (const Cell first : {0, cellCount - stretch}) {
        for (Cell cell = 0; cell < stretch; ++cell) {
            const std::uint8_t number = m_numbers[first + cell];
            highest = std::max(highest, number);
        }
    }
    return highest;
}

bool Card::isHallCard() const
{
#pragma GCC unroll 25
    for (Cell cell = 0; cell < cellCount; ++cell) {
        if (isOutOfColumn(m_numbers[cell], cell))
            return false;
    }
    return true;
}

std::size_t hashOfFace(const Card& card)
{
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(card.numbers().data()), cellCount});
}

CellSet cellsOutOfColumn(const Card::Numbers& numbers)
{
    std::uint32_t bits = 0;
#pragma GCC unroll 25
    for (Cell cell = 0; cell < cellCount; ++cell)
        bits |= static_cast<std::uint32_t>(isOutOfColumn(numbers[cell], cell)) << cell;
    return CellSet::fromBits(bits);
}

bool fitsHallColumns(const Card::Numbers& numbers)
{
    return cellsOutOfColumn(numbers).size() <= 1;
}

Card::Numbers transposed(const Card::Numbers& numbers)
{
    Card::Numbers result{};
    for (Cell cell = 0; cell < cellCount; ++cell)
        result[cellAt(columnOf(cell), rowOf(cell))] = numbers[cell];
    return result;
}

CellSet repeatedCells(const Card::Numbers& numbers)
{
    std::array<std::uint8_t, 256> uses{};
    for (const std::uint8_t number : numbers)
        ++uses[number];
    uses[Card::free] = 0;

    std::uint32_t bits = 0;
    for (Cell cell = 0; cell < cellCount; ++cell)
        bits |= static_cast<std::uint32_t>(uses[numbers[cell]] > 1) << cell;
    return CellSet::fromBits(bits);
}

} // namespace bingo
