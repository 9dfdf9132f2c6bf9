#pragma once

#include "core/import/layout/collector.h"
#include "core/import/proposals/evidence.h"
#include "core/model/task.h"

namespace bingo::importing {

/// A table's cards, and how well they bear out the layout by which they were read.
struct Found {
    ImportedCards imported;
    Evidence evidence;
};

/// Tries what is proposed for the start of a table, and reads all of it by the best. Throws an InputError, which may
/// be a Doubt.
[[nodiscard]] Found findCards(const Request& request, const Task& task);

} // namespace bingo::importing
