#pragma once

#include "core/import/proposals/proposal.h"

namespace bingo::importing {

/// One card a row, under a heading that names its cells, as the card table's does. Nothing for any other text. With
/// `hasList` the cells are items whatever they look like. Throws an InputError if the heading lacks a cell.
[[nodiscard]] std::optional<Proposal> headedProposal(std::string_view text, char separator, bool hasList);

/// The runs of columns that could be a card of the kind that `kind` names, the likeliest first. Throws an InputError.
[[nodiscard]] std::vector<Proposal> rowProposals(std::string_view text, Layout kind, const Instructions& told);

} // namespace bingo::importing
