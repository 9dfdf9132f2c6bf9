#pragma once

#include "core/model/pattern.h"

namespace bingo {

/// A pattern as a person describes it: a few drawn shapes, and the freedoms that multiply them into ways.
struct PatternDesign {
    std::vector<CellSet> shapes;
    /// Quarter turns count too: halls say "crazy".
    bool turning = false;
    /// So does the mirror image, left for right.
    bool mirroring = false;
    /// It may lie anywhere on the card.
    bool sliding = false;
    /// How many different ways must be complete at once, as in "two lines". They may overlap.
    int together = 1;
    Grid grid = {};
    /// As Pattern::quota().
    int quota = 0;

    bool operator==(const PatternDesign&) const = default;
};

/// Throws an Error if the design gives no way, or too many. Empty shapes are passed over.
[[nodiscard]] Pattern expand(const PatternDesign& design, std::string title = {});

} // namespace bingo
