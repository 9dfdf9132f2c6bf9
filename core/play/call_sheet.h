#pragma once

#include "core/model/card.h"
#include "core/model/pattern.h"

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
        for (Cell cell = 0; cell < cellCount; ++cell)
            bits |= static_cast<std::uint32_t>(m_callOf[card.numbers()[cell]] != never) << cell;
        return CellSet::fromBits(bits);
    }

    /// The call that first completed a way on the card; 0 if a way is all free cells.
    [[nodiscard]] std::optional<int> completingCall(const Card& card, const Pattern& pattern) const;

private:
    static constexpr std::uint8_t never = 0xff;

    Calls m_calls;
    std::array<std::uint8_t, highestPossibleBall + 1> m_callOf{};
};

} // namespace bingo
