#pragma once

#include "core/import/card_import.h"
#include "core/import/sample.h"

namespace bingo::importing {

/// Which fields of a record are the card.
struct Layout {
    /// In the file's order; -1 for a centre that is not written.
    std::array<int, cellCount> columns{};
    /// -1 if there are no labels.
    int labelColumn = -1;
    /// What may tell apart cards with the same number, and whether the sample already shows that it must.
    int seriesColumn = -1;
    bool hasSeries = false;
    /// Those that look like cells or labels, but were not taken for them.
    std::vector<int> unusedCellColumns;
    std::vector<int> unusedLabelColumns;
    /// Columns after the card's first where whole records have a number, and those where they have nothing.
    std::vector<int> numberColumns;
    std::vector<int> emptyColumns;
    std::size_t usualWidth = 0;
    /// The product's own card table, which is read as written.
    bool isCardTable = false;
    /// Another layout fitted as well.
    bool isAmbiguous = false;

    [[nodiscard]] LabelPlace labelPlace() const;
};

/// Tries every run of columns as the card, and takes the one that the evidence favours. Throws an InputError if none
/// can be.
[[nodiscard]] Layout inferLayout(const Sample& sample, Shape shape, const SourceNotes& notes,
                                 const Overrides& overrides);

} // namespace bingo::importing
