#include "core/deal/tickets.h"

#include <algorithm>
#include <utility>

namespace bingo {

namespace {

constexpr Grid ticketGrid = Grid::ticket();
constexpr int numbersOnTicket = ticketGrid.rows * ticketGrid.cellsInRow;

struct Column {
    std::array<std::uint8_t, ticketGrid.rows> numbers{};
    int count = 0;
};
using Columns = std::array<Column, ticketGrid.columns>;
using Counts = std::array<std::array<int, ticketGrid.columns>, ticketsInStrip>;

/// Gives each column its rows at random, until every row has five numbers.
Card laidOut(Columns columns, SplitMix& random)
{
    std::array<unsigned, ticketGrid.columns> rows{};
    for (std::array<int, ticketGrid.rows> filled{};
         filled[0] != ticketGrid.cellsInRow || filled[1] != ticketGrid.cellsInRow;) {
        filled = {};
        for (int column = 0; column < ticketGrid.columns; ++column) {
            const unsigned one = 1U << random.below(ticketGrid.rows);
            rows[column] = std::array{0U, one, 7U & ~one, 7U}[columns[column].count];
            for (int row = 0; row < ticketGrid.rows; ++row)
                filled[row] += static_cast<int>(rows[column] >> row & 1U);
        }
    }

    Card::Numbers numbers{};
    std::array<int, ticketGrid.rows> next{};
    for (int column = 0; column < ticketGrid.columns; ++column) {
        // The unused places hold 0, and come first.
        std::ranges::sort(columns[column].numbers);
        for (int row = 0, taken = ticketGrid.rows - columns[column].count; row < ticketGrid.rows; ++row) {
            if ((rows[column] >> row & 1U) != 0)
                numbers[cellAt(row, next[row]++)] = columns[column].numbers[taken++];
        }
    }
    return Card(numbers);
}

/// How many numbers each ticket takes from each column. Nothing after a dead end.
std::optional<Counts> tryCounts(const std::array<std::vector<std::uint8_t>, ticketGrid.columns>& pools,
                                SplitMix& random)
{
    Counts counts;
    std::vector<std::uint8_t> vacancies;
    for (std::uint8_t ticket = 0; ticket < ticketsInStrip; ++ticket) {
        counts[ticket].fill(1);
        vacancies.insert(vacancies.end(), numbersOnTicket - ticketGrid.columns, ticket);
    }
    for (int column = 0; column < ticketGrid.columns; ++column) {
        for (std::size_t spare = pools[column].size() - ticketsInStrip; spare > 0; --spare) {
            const auto isOpen = [&](std::uint8_t ticket) { return counts[ticket][column] < ticketGrid.rows; };
            if (std::ranges::none_of(vacancies, isOpen))
                return std::nullopt;
            std::size_t picked = 0;
            do
                picked = random.below(static_cast<std::uint32_t>(vacancies.size()));
            while (!isOpen(vacancies[picked]));
            ++counts[std::exchange(vacancies[picked], vacancies.back())][column];
            vacancies.pop_back();
        }
    }
    return counts;
}

} // namespace

std::vector<Card> randomStrip(const CardFormat& format, SplitMix& random)
{
    std::array<std::vector<std::uint8_t>, ticketGrid.columns> pools;
    for (int number = 1; number <= format.usualHighestBall(); ++number)
        pools[format.homeColumn(number)].push_back(static_cast<std::uint8_t>(number));
    std::optional<Counts> counts;
    while (!counts)
        counts = tryCounts(pools, random);

    std::vector<Card> strip;
    for (const auto& ticket : *counts) {
        Columns columns;
        for (int column = 0; column < ticketGrid.columns; ++column) {
            for (auto& pool = pools[column]; columns[column].count < ticket[column]; pool.pop_back())
                columns[column].numbers[columns[column].count++] =
                    std::exchange(pool[random.below(static_cast<std::uint32_t>(pool.size()))], pool.back());
        }
        strip.push_back(laidOut(columns, random));
    }
    return strip;
}

std::optional<Card> rearranged(const Card& ticket, const CardFormat& format, SplitMix& random)
{
    Columns columns;
    for (const Cell cell : ticketGrid.cells()) {
        Column& column = columns[format.homeColumn(ticket.numbers()[cell])];
        if (column.count == ticketGrid.rows)
            return std::nullopt;
        column.numbers[column.count++] = ticket.numbers()[cell];
    }
    return laidOut(columns, random);
}

} // namespace bingo
