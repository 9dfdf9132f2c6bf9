#include "core/play/call_sheet.h"

#include "core/platform/message.h"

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
            throw Error(Message::tr("a ball is called twice in one game"));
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

std::uint8_t CallSheet::callOfMark(const Card& card, CellSet marked, int rank) const
{
    if (marked.size() < rank)
        return never;
    // A set of calls has them in order, with no sorting. Only a ticket has a quota, and it has no free cell.
    std::array<std::uint64_t, 2> calls{};
    for (const Cell cell : marked)
        calls[m_callOf[card.numbers()[cell]] / 64] |= std::uint64_t{1} << m_callOf[card.numbers()[cell]] % 64;
    const int early = std::popcount(calls[0]);
    std::uint64_t word = calls[rank > early ? 1 : 0];
    for (int skip = rank > early ? rank - early : rank; skip > 1; --skip)
        word &= word - 1;
    return static_cast<std::uint8_t>((rank > early ? 64 : 0) + std::countr_zero(word));
}

std::optional<int> CallSheet::completingCall(const Card& card, const Pattern& pattern) const
{
    const CellSet marked = marks(card);
    int earliest = never;
    for (const CellSet way : pattern.ways()) {
        if (pattern.quota() > 0)
            earliest = std::min<int>(earliest, callOfMark(card, way & marked, pattern.quota()));
        else if (marked.contains(way))
            earliest = std::min(earliest, lastCallIn(card, way));
    }
    if (earliest == never)
        return std::nullopt;
    return earliest;
}

} // namespace bingo
