#pragma once

#include "core/model/pattern.h"
#include "core/model/scoring_rule.h"

namespace bingo {

/// What a card with those marks scores under a rule.
[[nodiscard]] int pointsFor(CellSet marks, ScoringRule rule);

/// The shapes that make up that score.
[[nodiscard]] std::vector<ScoringShape> completeShapes(CellSet marks, ScoringRule rule);

/// The first of the ways that lack the fewest cells. Under a quota, just enough of its cells, the marked ones first.
[[nodiscard]] CellSet nearestWay(CellSet marks, const Pattern& pattern);

/// The cells of all complete ways.
[[nodiscard]] CellSet completeWays(CellSet marks, const Pattern& pattern);

/// Whether every card that completes `pattern` has completed `other` too.
[[nodiscard]] bool alwaysCompletes(const Pattern& pattern, const Pattern& other);

/// The cells that would each complete a way if they were marked next.
[[nodiscard]] CellSet winningCells(CellSet marks, const Pattern& pattern);

} // namespace bingo
