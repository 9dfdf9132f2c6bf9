#include "core/play/call_sheet.h"

#include <algorithm>
#include <utility>

namespace bingo {

CallSheet::CallSheet(Calls calls)
    : m_calls(std::move(calls))
{
    m_callOf.fill(never);
    m_callOf[Card::free] = 0;
    m_marks[Card::free] = ~0U;
    std::uint8_t call = 0;
    for (const Ball ball : m_calls) {
        m_marks[ball.number()] = ~0U;
        if (std::exchange(m_callOf[ball.number()], ++call) != never)
            throw Error("a ball is called twice in one game");
    }
}

std::optional<Ball> CallSheet::latest() const
{
    if (m_calls.empty())
        return std::nullopt;
    return m_calls.back();
}

std::optional<int> CallSheet::callOf(Ball ball) const
{
    if (m_callOf[ball.number()] == never)
        return std::nullopt;
    return m_callOf[ball.number()];
}

std::optional<int> CallSheet::completingCall(const Card& card, const Pattern& pattern) const
{
    const CellSet marked = marks(card);
    int earliest = never;
    for (const CellSet way : pattern.ways()) {
        if (marked.contains(way))
            earliest = std::min(earliest, lastCallIn(card, way));
    }
    if (earliest == never)
        return std::nullopt;
    return earliest;
}

} // namespace bingo
