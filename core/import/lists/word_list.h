#pragma once

#include "core/import/lists/list_layout.h"
#include "core/model/card_format.h"

namespace bingo::importing {

/// The roles of a word list's columns.
inline constexpr int answerRole = 1;
inline constexpr int clueRole = 2;

/// Only tabs, or a heading that names both, part an answer from its clue unasked: in doubt, lines stay whole. Throws an
/// Error.
[[nodiscard]] ListProposal proposeWordList(const Table& table, const Instructions& told);

/// One item a line, or all in a single line. A repeat counts once, with a warning. Throws an InputError, which may be
/// a Doubt, but not for too few items or too many.
[[nodiscard]] std::vector<Item> readWordList(const Table& table, const Instructions& told, Diagnostics& diagnostics);

} // namespace bingo::importing
