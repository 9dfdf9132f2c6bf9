#include "core/model/card.h"

#include <fmt/core.h>

#include <algorithm>

namespace bingo {

Card::Card(const Numbers& numbers)
    : m_numbers(numbers)
{
    if (const int highest = highestNumber(); highest > highestPossibleBall)
        throw Error(fmt::format("found {} on a card, expected a number from 1 to 100", highest));
    if (const CellSet repeated = repeatedCells(numbers); !repeated.empty())
        throw Error(fmt::format("{} is on the card twice", numbers[repeated.first()]));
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
    for (Cell cell = 0; cell < cellCount; ++cell)
        bits |= static_cast<std::uint32_t>(m_numbers[cell] == free) << cell;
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
    return std::ranges::max(m_numbers);
}

std::size_t hashOfFace(const Card& card)
{
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(card.numbers().data()), cellCount});
}

CellSet cellsOutOfColumn(const Card::Numbers& numbers)
{
    std::uint32_t bits = 0;
    for (Cell cell = 0; cell < cellCount; ++cell) {
        const int number = numbers[cell];
        const bool fits = (number - 1) / ballsInHallColumn == columnOf(cell);
        bits |= static_cast<std::uint32_t>(!fits && number != Card::free) << cell;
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
