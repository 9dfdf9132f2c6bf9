#pragma once

#include "core/import/labels/label_around.h"
#include "core/import/labels/label_column.h"
#include "core/import/layout/layout.h"

#include <optional>
#include <vector>

namespace bingo::importing {

/// A layout that might fit, with what speaks against it.
struct Proposal {
    Layout layout;
    /// Its first or last column looks like a label, or it lacks a centre and the next column looks like cells.
    bool hasDoubtfulEdge = false;
    /// The columns beside the cards that could be cells, and are put to no use.
    std::vector<int> unusedColumns = {};
    Certainty labelCertainty = Certainty::Sure;
    ColumnChoice labelColumns = {};
};

/// Gives a proposal that has its stencils all else that the first cards of `text` show: margins, row numbers and the
/// label. Nothing if it cannot have the label that the user has named. Throws an InputError.
[[nodiscard]] std::optional<Proposal> completed(Proposal proposal, std::string_view text, const Instructions& told);

} // namespace bingo::importing
