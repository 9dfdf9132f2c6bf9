#pragma once

#include "core/model/card.h"
#include "core/model/pattern.h"
#include "core/platform/compiler.h"

#include <algorithm>

namespace bingo {

/// Calls as a table by number, from which any card is marked in 25 look-ups.
class CallSheet {
public:
    explicit CallSheet(Calls calls);

    [[nodiscard]] const Calls& calls() const { return m_calls; }
    [[nodiscard]] int count() const { return static_cast<int>(m_calls.size()); }
    [[nodiscard]] std::optional<Ball> latest() const;

    /// Which call a ball was, from 1.
    [[nodiscard]] std::optional<int> callOf(Ball ball) const;

    /// The cells that are called or free.
    [[nodiscard]] CellSet marks(const Card& card) const
    {
        std::uint32_t bits = 0;
        BINGO_UNROLL
        for (Cell cell = 0; cell < cellCount; ++cell)
            bits |= m_marks[card.numbers()[cell]] & 1U << cell;
        return CellSet::fromBits(bits);
    }

    /// The call that completed a shape whose cells are all marked; 0 if they are all free.
    [[nodiscard]] int lastCallIn(const Card& card, CellSet shape) const
    {
        std::uint8_t last = 0;
        for (const Cell cell : shape)
            last = std::max(last, m_callOf[card.numbers()[cell]]);
        return last;
    }

    /// The call that first completed a way on the card; 0 if a way is all free cells.
    [[nodiscard]] std::optional<int> completingCall(const Card& card, const Pattern& pattern) const;

private:
    static constexpr std::uint8_t never = 0xff;

    /// The call that made the `rank`th of those marks.
    [[nodiscard]] std::uint8_t callOfMark(const Card& card, CellSet marked, int rank) const;

    Calls m_calls;
    std::array<std::uint8_t, highestPossibleBall + 1> m_callOf{};
    /// All ones for a number that is marked.
    std::array<std::uint32_t, highestPossibleBall + 1> m_marks{};
};

} // namespace bingo
