#pragma once

#include "core/io/diagnostics.h"
#include "core/model/card_format.h"

namespace bingo::importing {

/// One item a line, or answer and clue in two columns or around a dash, with or without a heading; or a single line
/// parted by commas.
/// A repeat counts once, with a warning. Throws an InputError, but not for too few items or too many.
[[nodiscard]] std::vector<Item> readWordList(std::string_view text, Diagnostics& diagnostics);

} // namespace bingo::importing
