#include "core/model/card.h"

#include "core/platform/message.h"

#include <algorithm>

namespace bingo {

namespace {

/// By cell, the lowest number that a hall card can have there.
constexpr auto lowestInCell = [] {
    Card::Numbers lowest{};
    for (Cell cell = 0; cell < cellCount; ++cell)
        lowest[cell] = static_cast<std::uint8_t>(columnOf(cell) * ballsInHallColumn + 1);
    return lowest;
}();

bool isOutOfColumn(std::uint8_t number, Cell cell)
{
    const bool fits = static_cast<std::uint8_t>(number - lowestInCell[cell]) < ballsInHallColumn;
    return !fits & (number != Card::free);
}

int countOutOfColumn(const Card::Numbers& numbers)
{
    std::uint8_t count = 0;
    for (Cell cell = 0; cell < cellCount; ++cell)
        count = static_cast<std::uint8_t>(count + (isOutOfColumn(numbers[cell], cell) ? 1 : 0));
    return count;
}

/// By number, the set of just that ball. It is empty for a free cell, and for what is no ball.
constexpr auto singleBalls = [] {
    std::array<NumberSet, 256> sets{};
    for (int number = 1; number <= highestPossibleBall; ++number)
        sets[number].insert(Ball(number));
    return sets;
}();

bool isValid(const Card::Numbers& numbers)
{
    // A number that repeats, or is no ball, adds nothing to the set.
    NumberSet seen;
    for (const std::uint8_t number : numbers)
        seen = seen | singleBalls[number];
    return seen.size() + std::ranges::count(numbers, Card::free) == cellCount;
}

} // namespace

Card::Card(const Numbers& numbers)
    : m_numbers(numbers)
{
    if (isValid(numbers))
        return;
    if (highestNumber() > highestPossibleBall)
        throw Error(Message::tr("found %1 on a card, expected a number from 1 to 100", highestNumber()));
    throw Error(Message::tr("%1 is on the card twice", numbers[repeatedCells(numbers).first()]));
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
    CellSet cells;
    for (const auto* at = std::ranges::find(m_numbers, free); at != m_numbers.end();
         at = std::find(at + 1, m_numbers.end(), free))
        cells |= CellSet::of(static_cast<Cell>(at - m_numbers.begin()));
    return cells;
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
    return std::ranges::max(m_numbers);
}

bool Card::isHallCard() const
{
    return countOutOfColumn(m_numbers) == 0;
}

std::size_t hashOfFace(const Card& card)
{
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(card.numbers().data()), cellCount});
}

CellSet cellsOutOfColumn(const Card::Numbers& numbers)
{
    std::uint32_t bits = 0;
    for (Cell cell = 0; cell < cellCount; ++cell)
        bits |= static_cast<std::uint32_t>(isOutOfColumn(numbers[cell], cell)) << cell;
    return CellSet::fromBits(bits);
}

bool fitsHallColumns(const Card::Numbers& numbers)
{
    return countOutOfColumn(numbers) <= 1;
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
