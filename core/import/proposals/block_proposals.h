#pragma once

#include "core/import/layout/bands.h"
#include "core/import/proposals/proposal.h"

namespace bingo::importing {

/// The ways in which a text's first bands could be cut into cards of the kind that `kind` names. Throws an InputError.
[[nodiscard]] std::vector<Proposal> blockProposals(std::string_view text, Layout kind, const Instructions& told);

/// Whether a band has cells at a position, and no id or note.
[[nodiscard]] bool holdsCells(const Band& band, int position, const Layout& layout);

} // namespace bingo::importing
