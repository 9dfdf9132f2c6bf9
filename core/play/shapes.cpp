#include "core/play/shapes.h"

#include <algorithm>
#include <array>

namespace bingo {

int pointsFor(CellSet marks, ScoringRule rule)
{
    int points = 0;
    for (const ScoringShape& shape : shapesOf(rule))
        points += marks.contains(shape.cells) ? shape.points : 0;
    return points;
}

std::vector<ScoringShape> completeShapes(CellSet marks, ScoringRule rule)
{
    std::vector<ScoringShape> complete;
    std::ranges::copy_if(shapesOf(rule), std::back_inserter(complete),
                         [marks](const ScoringShape& shape) { return marks.contains(shape.cells); });
    return complete;
}

CellSet nearestWay(CellSet marks, const Pattern& pattern)
{
    CellSet nearest;
    int fewest = cellCount + 1;
    for (const CellSet way : pattern.ways()) {
        const int lacking = pattern.lacking(way, marks);
        nearest = lacking < fewest ? way : nearest;
        fewest = std::min(fewest, lacking);
    }
    if (pattern.quota() == 0)
        return nearest;
    CellSet shape;
    for (const CellSet part : {nearest & marks, nearest - marks}) {
        for (const Cell cell : part)
            shape |= shape.size() < pattern.quota() ? CellSet::of(cell) : CellSet();
    }
    return shape;
}

CellSet completeWays(CellSet marks, const Pattern& pattern)
{
    CellSet cells;
    for (const CellSet way : pattern.ways()) {
        if (pattern.lacking(way, marks) == 0)
            cells |= way & marks;
    }
    return cells;
}

bool alwaysCompletes(const Pattern& pattern, const Pattern& other)
{
    return pattern.quota() == 0 &&
           std::ranges::none_of(pattern.ways(), [&other](CellSet way) { return completeWays(way, other).empty(); });
}

CellSet winningCells(CellSet marks, const Pattern& pattern)
{
    CellSet cells;
    for (const CellSet way : pattern.ways()) {
        if (pattern.lacking(way, marks) == 1)
            cells |= way - marks;
    }
    return cells;
}

} // namespace bingo
