#include "core/model/pattern_design.h"

#include "core/model/limits.h"
#include "core/platform/error.h"

#include <algorithm>

namespace bingo {
namespace {

template <typename Function>
CellSet moved(CellSet shape, Function destination)
{
    CellSet result;
    for (const Cell cell : shape)
        result |= CellSet::of(destination(rowOf(cell), columnOf(cell)));
    return result;
}

void addOnce(std::vector<CellSet>& ways, CellSet way)
{
    if (!way.empty() && std::ranges::find(ways, way) == ways.end())
        ways.push_back(way);
    limits::checkWayCount(ways.size());
}

void addEveryPosition(std::vector<CellSet>& ways, CellSet shape)
{
    int left = cardSide;
    int right = 0;
    for (const Cell cell : shape) {
        left = std::min(left, columnOf(cell));
        right = std::max(right, columnOf(cell));
    }
    for (int down = -rowOf(shape.first()); rowOf(shape.last()) + down < cardSide; ++down) {
        for (int across = -left; right + across < cardSide; ++across)
            addOnce(ways, moved(shape, [=](int row, int column) { return cellAt(row + down, column + across); }));
    }
}

std::vector<CellSet> singleWays(const PatternDesign& design)
{
    std::vector<CellSet> oriented;
    for (CellSet shape : design.shapes) {
        for (int turn = 0; turn < (design.turning ? 4 : 1); ++turn, shape = turned(shape)) {
            addOnce(oriented, shape);
            if (design.mirroring)
                addOnce(oriented, mirrored(shape));
        }
    }
    if (!design.sliding)
        return oriented;
    std::vector<CellSet> ways;
    for (const CellSet shape : oriented)
        addEveryPosition(ways, shape);
    return ways;
}

void addCombinations(std::vector<CellSet>& ways, std::span<const CellSet> rest, int needed, CellSet chosen)
{
    if (needed == 0) {
        // Repeats stay in, so that the limit also bounds the work.
        ways.push_back(chosen);
        limits::checkWayCount(ways.size());
        return;
    }
    for (; rest.size() >= static_cast<std::size_t>(needed); rest = rest.subspan(1))
        addCombinations(ways, rest.subspan(1), needed - 1, chosen | rest.front());
}

} // namespace

Pattern expand(const PatternDesign& design, std::string title)
{
    const std::vector<CellSet> singles = singleWays(design);
    if (design.together < 1 || (!singles.empty() && singles.size() < static_cast<std::size_t>(design.together)))
        throw Error("the pattern asks for more ways at once than it has");
    std::vector<CellSet> ways;
    addCombinations(ways, singles, design.together, {});
    return Pattern(ways, std::move(title));
}

CellSet turned(CellSet shape)
{
    return moved(shape, [](int row, int column) { return cellAt(column, cardSide - 1 - row); });
}

CellSet mirrored(CellSet shape)
{
    return moved(shape, [](int row, int column) { return cellAt(row, cardSide - 1 - column); });
}

} // namespace bingo
