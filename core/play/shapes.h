#pragma once

#include "core/model/pattern.h"
#include "core/model/scoring_rule.h"

namespace bingo {

/// What a card with those marks scores under a rule.
[[nodiscard]] int pointsFor(CellSet marks, ScoringRule rule);

/// The shapes that make up that score.
[[nodiscard]] std::vector<ScoringShape> completeShapes(CellSet marks, ScoringRule rule);

/// Those shapes counted by kind. A diagonal is just a line, except under the rule that makes it worth more.
struct ScoreMakeUp {
    std::size_t lines = 0;
    std::size_t diagonals = 0;
    std::size_t squares = 0;
    bool operator==(const ScoreMakeUp&) const = default;
};
[[nodiscard]] ScoreMakeUp makeUpOfScore(CellSet marks, ScoringRule rule);

/// The first of the ways that lack the fewest cells. Under a quota, just enough of its cells, the marked ones first.
[[nodiscard]] CellSet nearestWay(CellSet marks, const Pattern& pattern);

/// The cells of all complete ways.
[[nodiscard]] CellSet completeWays(CellSet marks, const Pattern& pattern);

/// The cells that would each complete a way if they were marked next.
[[nodiscard]] CellSet winningCells(CellSet marks, const Pattern& pattern);

} // namespace bingo
