#pragma once

#include "core/import/proposals/proposal.h"

namespace bingo::importing {

/// How a table's cells are shown to the user, and so what the columns of a PointedCells mean.
[[nodiscard]] Splitting shownSplitting(const Table& table, const Instructions& told);

/// The ways in which the other cards of `text` could be like the one that was dragged over. With `hasList` its cells
/// are items whatever they look like. Throws an InputError that says what is wrong with the box.
[[nodiscard]] std::vector<Proposal> drawnProposals(std::string_view text, Splitting splitting, const CellRange& box,
                                                   const Instructions& told, bool hasList);

/// The rule by which a layout gives the card in that box the label in that cell. Nothing if there is none.
[[nodiscard]] std::optional<LabelRule> labelRuleFor(std::string_view text, const Layout& layout, const CellRange& box,
                                                    const CellRange& label);

} // namespace bingo::importing
