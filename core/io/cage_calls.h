#pragma once

#include "core/io/calls_format.h"
#include "core/model/card_format.h"

namespace bingo {

/// Calls for any kind of deck. Numbers are read as calls_format.h says, and items by their text, so that "7" is the
/// item "7" and never the seventh.

/// One item, or several parted by commas. An item's clue stands for it.
[[nodiscard]] std::variant<Calls, EntryProblem> parseCallsFor(const Cage& cage, std::string_view text,
                                                              const CallSheet& sheet);
/// Which of its clues `text` is, from 0. The first, if it is none of them.
[[nodiscard]] std::size_t clueTyped(const Item& item, std::string_view text);

/// For cards that came without their list: the format with the calls that are on no card, each with a warning.
[[nodiscard]] CardFormat withItemsCalledIn(std::string_view text, const CardFormat& format, Diagnostics& diagnostics);
/// One item a line. Throws an InputError.
[[nodiscard]] std::vector<Calls> readCallsFor(const Cage& cage, std::string_view text, Diagnostics& diagnostics,
                                              Ranges ranges = Ranges::Refused);

} // namespace bingo
