#include "core/model/scoring_rule.h"

#include <vector>

namespace bingo {
namespace {

struct RuleRow {
    char letter;
    int linePoints;
    int diagonalPoints;
    int squarePoints;
};

// In the order of ScoringRule.
constexpr std::array<RuleRow, scoringRules.size()> ruleRows{{
    {'B', 1, 1, 0},
    {'M', 1, 1, 1},
    {'D', 1, 2, 0},
}};

std::vector<ScoringShape> shapesFor(const RuleRow& rule)
{
    std::vector<ScoringShape> shapes;
    CellSet falling;
    CellSet rising;
    for (int i = 0; i < cardSide; ++i) {
        shapes.push_back({CellSet::block(i, 0, 1, cardSide), ShapeKind::Row, rule.linePoints});
        shapes.push_back({CellSet::block(0, i, cardSide, 1), ShapeKind::Column, rule.linePoints});
        falling |= CellSet::of(cellAt(i, i));
        rising |= CellSet::of(cellAt(i, cardSide - 1 - i));
    }
    shapes.push_back({falling, ShapeKind::Diagonal, rule.diagonalPoints});
    shapes.push_back({rising, ShapeKind::Diagonal, rule.diagonalPoints});
    for (const Cell corner : CellSet::block(0, 0, 3, 3))
        shapes.push_back({CellSet::block(rowOf(corner), columnOf(corner), 3, 3), ShapeKind::Square, rule.squarePoints});

    std::erase_if(shapes, [](const ScoringShape& shape) { return shape.points == 0; });
    return shapes;
}

} // namespace

std::span<const ScoringShape> shapesOf(ScoringRule rule)
{
    static const auto tables = [] {
        std::array<std::vector<ScoringShape>, ruleRows.size()> result;
        for (std::size_t i = 0; i < ruleRows.size(); ++i)
            result[i] = shapesFor(ruleRows[i]);
        return result;
    }();
    return tables[static_cast<std::size_t>(rule)];
}

char letterOf(ScoringRule rule)
{
    return ruleRows[static_cast<std::size_t>(rule)].letter;
}

std::optional<ScoringRule> ruleWithLetter(char letter)
{
    for (const ScoringRule rule : scoringRules) {
        if (letterOf(rule) == letter)
            return rule;
    }
    return std::nullopt;
}

} // namespace bingo
