#pragma once

#include "core/model/cell_set.h"
#include "core/model/number_set.h"

#include <array>
#include <optional>

namespace bingo {

/// A 5×5 grid of different numbers, of which any cell may be free. A smaller card uses a part of it: see Grid.
class Card {
public:
    /// Row by row, with `free` for a free cell.
    using Numbers = std::array<std::uint8_t, cellCount>;
    static constexpr std::uint8_t free = 0;

    /// Throws an Error if a number repeats or is past 100.
    explicit Card(const Numbers& numbers);

    /// Nothing where the constructor would throw.
    [[nodiscard]] static std::optional<Card> ifValid(const Numbers& numbers);

    [[nodiscard]] const Numbers& numbers() const { return m_numbers; }

    /// Nothing for a free cell.
    [[nodiscard]] std::optional<Ball> at(Cell cell) const;
    [[nodiscard]] std::optional<Cell> find(Ball ball) const;
    [[nodiscard]] CellSet freeCells() const;
    [[nodiscard]] NumberSet numbersIn(CellSet cells) const;
    [[nodiscard]] CellSet cellsOf(NumberSet balls) const;
    [[nodiscard]] int highestNumber() const;
    /// Whether every number stands under its B-I-N-G-O letter.
    [[nodiscard]] bool isHallCard() const;

    bool operator==(const Card&) const = default;

private:
    struct Checked {};
    Card(const Numbers& numbers, Checked /*tag*/)
        : m_numbers(numbers)
    {
    }

    Numbers m_numbers;
};

/// The cells whose numbers do not belong under their B-I-N-G-O letter. A hall card has none.
[[nodiscard]] CellSet cellsOutOfColumn(const Card::Numbers& numbers);

/// Whether all numbers, or all but one misprint, stand under their letter.
[[nodiscard]] bool fitsHallColumns(const Card::Numbers& numbers);

/// With rows and columns exchanged.
[[nodiscard]] Card::Numbers transposed(const Card::Numbers& numbers);

[[nodiscard]] std::size_t hashOfFace(const Card& card);

/// Every cell whose number also stands in another cell.
[[nodiscard]] CellSet repeatedCells(const Card::Numbers& numbers);

} // namespace bingo
