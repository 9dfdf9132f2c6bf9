#pragma once

#include "core/import/layout/layout.h"
#include "core/io/diagnostics.h"

#include <optional>

namespace bingo::importing {

/// Why a text of numbers holds no cards, where its shape alone shows that.
[[nodiscard]] std::optional<InputError> faultInShape(std::string_view text, Splitting splitting);

[[nodiscard]] InputError lackOfCards();

} // namespace bingo::importing
