#include "core/model/card.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <utility>

namespace bingo {

namespace {

[[noreturn]] void refuse(int number)
{
    if (number > highestPossibleBall)
        throw Error(fmt::format("found {} on a card, expected a number from 1 to 100", number));
    throw Error(fmt::format("{} is on the card twice", number));
}

} // namespace

Card::Card(const Numbers& numbers)
    : m_numbers(numbers)
{
    std::array<bool, 256> seen{};
#pragma GCC unroll 25
    for (const std::uint8_t number : numbers) {
        if (number > highestPossibleBall || (std::exchange(seen[number], true) && number != free)) [[unlikely]]
            refuse(number);
    }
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
    std::uint32_t bits = 0;
    for (const auto* at = m_numbers.begin();
         (at = static_cast<const std::uint8_t*>(std::memchr(at, free, m_numbers.end() - at))) != nullptr; ++at)
        bits |= 1U << (at - m_numbers.begin());
    return CellSet::fromBits(bits);
}

NumberSet Card::numbersIn(CellSet cells) const
{
    NumberSet result;
    for (const Cell cell : cells) {
        if (const auto ball = at(cell))
            result.insert(*ball);
    }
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
    std::uint8_t highest = 0;
#pragma GCC unroll 25
    for (const std::uint8_t number : m_numbers)
        highest = std::max(highest, number);
    return highest;
}

std::size_t hashOfFace(const Card& card)
{
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(card.numbers().data()), cellCount});
}

CellSet cellsOutOfColumn(const Card::Numbers& numbers)
{
    std::uint32_t bits = 0;
#pragma GCC unroll 25
    for (Cell cell = 0; cell < cellCount; ++cell) {
        const int number = numbers[cell];
        const bool fits = static_cast<unsigned>(number - 1 - columnOf(cell) * ballsInHallColumn) < ballsInHallColumn;
        bits |= static_cast<std::uint32_t>(!fits & (number != Card::free)) << cell;
    }
    return CellSet::fromBits(bits);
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
