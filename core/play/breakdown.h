#pragma once

#include "core/model/scoring_rule.h"

#include <vector>

namespace bingo {

/// The complete shapes of one kind, which are all worth the same.
struct ScorePart {
    /// A diagonal is just a line, except under the rule that makes it worth more.
    enum class Kind : std::uint8_t { Lines, Diagonals, Squares };

    Kind kind = Kind::Lines;
    /// Rows, then columns, then diagonals; each from the top left.
    std::vector<ScoringShape> shapes = {};

    [[nodiscard]] int pointsEach() const { return shapes.front().points; }
    [[nodiscard]] int points() const { return pointsEach() * static_cast<int>(shapes.size()); }
};

/// A score taken apart, in the order of the kinds. No part is empty.
[[nodiscard]] std::vector<ScorePart> breakDownScore(CellSet marks, ScoringRule rule);

} // namespace bingo
