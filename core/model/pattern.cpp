#include "core/model/pattern.h"

#include "core/model/label.h"
#include "core/model/limits.h"
#include "core/platform/error.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo {

Pattern::Pattern(std::span<const CellSet> ways, std::string title)
    : Pattern(ways, std::move(title), Grid())
{
}

Pattern::Pattern(std::span<const CellSet> ways, std::string title, Grid grid, int quota)
    : m_title(std::move(title))
    , m_grid(grid)
    , m_quota(quota)
{
    checkShortText(m_title);
    if (ways.empty() || std::ranges::find(ways, CellSet()) != ways.end())
        throw Error(Message::tr("a pattern needs at least one cell in each of its ways"));
    for (const CellSet way : ways) {
        if (!grid.cells().contains(way) || quota < 0 || quota > way.size() || (quota > 0 && !grid.hasBlanks()))
            throw Error(Message::tr("a pattern asks for cells that its grid does not have"));
        if (std::ranges::find(m_ways, way) == m_ways.end())
            m_ways.push_back(way);
        limits::checkWayCount(m_ways.size());
    }
}

Pattern::Pattern(CellSet way, std::string title)
    : Pattern(std::span(&way, 1), std::move(title))
{
}

std::vector<CellSet> Pattern::winningShapes() const
{
    if (m_quota == 0)
        return m_ways;
    std::vector<CellSet> shapes;
    for (const CellSet way : m_ways) {
        for (std::uint32_t part = way.bits(); part != 0; part = (part - 1) & way.bits()) {
            if (std::popcount(part) == m_quota)
                shapes.push_back(CellSet::fromBits(part));
        }
    }
    return shapes;
}

bool Pattern::hasSameWays(const Pattern& other) const
{
    return m_grid == other.m_grid && m_quota == other.m_quota && std::ranges::is_permutation(m_ways, other.m_ways);
}

std::string libraryWords(std::string_view english)
{
    return Message{english, "pattern"}.text();
}

} // namespace bingo
