#pragma once

#include "core/import/ambiguity.h"
#include "core/import/collector.h"
#include "core/import/page_row.h"

namespace bingo::importing {

struct PageReading {
    ImportedCards imported;
    /// The cards are those of its first choice.
    std::optional<Ambiguity> ambiguity = std::nullopt;
    /// So the form's other way with such labels is worth a try.
    bool tookLooseLabel = false;
    bool isSideBySide = false;
};

/// Finds the grids, gives them their labels by one rule, and accounts for what is left. Throws an InputError.
[[nodiscard]] PageReading readPage(std::string_view text, const Form& form, const Request& request, const Task& task);

} // namespace bingo::importing
