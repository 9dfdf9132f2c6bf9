#pragma once

#include "core/import/collector.h"

namespace bingo::importing {

/// Tries each way of reading the start of a text, and reads all of it in the best. Throws an InputError, which may be
/// an Ambiguity.
[[nodiscard]] ImportedCards readInBestForm(std::string_view text, const Request& request, const Task& task);

/// The same for strict JSON.
[[nodiscard]] ImportedCards readJsonInBestForm(std::string_view text, const Request& request, const Task& task);

} // namespace bingo::importing
