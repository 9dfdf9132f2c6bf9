#include "core/model/pattern.h"

#include "core/model/label.h"
#include "core/model/limits.h"
#include "core/platform/error.h"

#include <algorithm>

namespace bingo {

Pattern::Pattern(std::span<const CellSet> ways, std::string title)
    : m_title(std::move(title))
{
    checkShortText(m_title);
    if (ways.empty() || std::ranges::find(ways, CellSet()) != ways.end())
        throw Error("a pattern needs at least one cell in each of its ways");
    for (const CellSet way : ways) {
        if (std::ranges::find(m_ways, way) == m_ways.end())
            m_ways.push_back(way);
        limits::checkWayCount(m_ways.size());
    }
}

Pattern::Pattern(CellSet way, std::string title)
    : Pattern(std::span(&way, 1), std::move(title))
{
}

bool Pattern::hasSameWays(const Pattern& other) const
{
    return std::ranges::is_permutation(m_ways, other.m_ways);
}

} // namespace bingo
