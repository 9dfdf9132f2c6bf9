#include "core/model/pattern_design.h"

#include "core/model/limits.h"
#include "core/platform/error.h"
#include "core/platform/message.h"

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

CellSet turnedIn(Grid grid, CellSet shape)
{
    return moved(shape, [grid](int row, int column) { return cellAt(column, grid.rows - 1 - row); });
}

CellSet mirroredIn(Grid grid, CellSet shape)
{
    return moved(shape, [grid](int row, int column) { return cellAt(row, grid.cellsInRow - 1 - column); });
}

void addOnce(std::vector<CellSet>& ways, CellSet way)
{
    if (!way.empty() && std::ranges::find(ways, way) == ways.end())
        ways.push_back(way);
    limits::checkWayCount(ways.size());
}

void addEveryPosition(std::vector<CellSet>& ways, CellSet shape, Grid grid)
{
    int left = cardSide;
    int right = 0;
    for (const Cell cell : shape) {
        left = std::min(left, columnOf(cell));
        right = std::max(right, columnOf(cell));
    }
    for (int down = -rowOf(shape.first()); rowOf(shape.last()) + down < grid.rows; ++down) {
        for (int across = -left; right + across < grid.cellsInRow; ++across)
            addOnce(ways, moved(shape, [=](int row, int column) { return cellAt(row + down, column + across); }));
    }
}

std::vector<CellSet> singleWays(const PatternDesign& design)
{
    std::vector<CellSet> oriented;
    for (CellSet shape : design.shapes) {
        for (int turn = 0; turn < (design.turning ? 4 : 1);
             ++turn, shape = design.turning ? turnedIn(design.grid, shape) : shape) {
            addOnce(oriented, shape);
            if (design.mirroring)
                addOnce(oriented, mirroredIn(design.grid, shape));
        }
    }
    if (!design.sliding)
        return oriented;
    std::vector<CellSet> ways;
    for (const CellSet shape : oriented)
        addEveryPosition(ways, shape, design.grid);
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
    if (design.turning && design.grid.hasBlanks())
        throw Error(Message::tr("a pattern for tickets cannot be turned"));
    const std::vector<CellSet> singles = singleWays(design);
    if (design.together < 1 || (!singles.empty() && singles.size() < static_cast<std::size_t>(design.together)))
        throw Error(Message::tr("the pattern asks for more ways at once than it has"));
    std::vector<CellSet> ways;
    addCombinations(ways, singles, design.together, {});
    return {ways, std::move(title), design.grid, design.quota};
}

} // namespace bingo
