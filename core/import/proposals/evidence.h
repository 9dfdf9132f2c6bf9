#pragma once

#include "core/import/layout/imported_cards.h"
#include "core/import/proposals/proposal.h"

#include <compare>

namespace bingo::importing {

/// How well a proposal explains a text. The members count in their order, and more is better.
struct Evidence {
    /// The cards speak for themselves: their numbers keep to their columns, their words recur, or they use every cell.
    bool isBorneOut = false;
    /// Of the good cards, twice where they keep to their columns or their words recur.
    std::size_t cells = 0;
    /// Every ticket uses all nine columns, as dealt ones do.
    bool isProper = false;
    std::ptrdiff_t lessRemarks = 0;
    bool labelsCountUp = false;

    Evidence() = default;
    /// With `isKindGiven`, any good card bears the proposal out.
    Evidence(const Proposal& proposal, const ImportedCards& imported, bool isKindGiven);

    auto operator<=>(const Evidence&) const = default;
};

/// Whether the cards are hall cards, without a fault. They can be nothing else.
[[nodiscard]] bool areFaultlessHallCards(const ImportedCards& imported);

} // namespace bingo::importing
