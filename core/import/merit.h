#pragma once

#include "core/import/card_import.h"

namespace bingo::importing {

/// How well a reading explains a text. The members count in their order, and more is better.
struct Merit {
    /// Of the good cards, twice where they keep to their columns. 0 unless this is surely their kind of card.
    std::size_t cells = 0;
    /// Every ticket uses all nine columns, as dealt ones do.
    bool isProper = false;
    std::ptrdiff_t lessRemarks = 0;
    bool labelsCountUp = false;
    /// A label that is taken for a cell is one item more.
    std::ptrdiff_t lessItems = 0;

    Merit() = default;
    /// With `isKindGiven`, cards need not keep to their columns.
    Merit(const ImportedCards& imported, bool isKindGiven);

    auto operator<=>(const Merit&) const = default;
};

[[nodiscard]] bool isMostlyGood(const ImportedCards& imported);

} // namespace bingo::importing
