#include "core/play/breakdown.h"

#include "core/play/shapes.h"

#include <algorithm>

namespace bingo {

namespace {

ScorePart::Kind kindOf(const ScoringShape& shape, ScoringRule rule)
{
    if (shape.kind == ShapeKind::Square)
        return ScorePart::Kind::Squares;
    const bool isWorthMore = shape.kind == ShapeKind::Diagonal && rule == ScoringRule::Diagonal;
    return isWorthMore ? ScorePart::Kind::Diagonals : ScorePart::Kind::Lines;
}

} // namespace

std::vector<ScorePart> breakDownScore(CellSet marks, ScoringRule rule)
{
    std::vector<ScoringShape> shapes = completeShapes(marks, rule);
    std::ranges::stable_sort(shapes, {}, &ScoringShape::kind);

    std::vector<ScorePart> parts;
    for (const ScoringShape& shape : shapes) {
        if (parts.empty() || parts.back().kind != kindOf(shape, rule))
            parts.push_back({kindOf(shape, rule)});
        parts.back().shapes.push_back(shape);
    }
    return parts;
}

} // namespace bingo
