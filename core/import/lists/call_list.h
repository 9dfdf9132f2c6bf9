#pragma once

#include "core/import/lists/list_layout.h"

namespace bingo::importing {

/// The roles of its columns are 1 for the calls, 2 for those that come after them, and so on. Throws an Error.
[[nodiscard]] ListProposal proposeCallList(const Table& table, const Instructions& told);

/// The cells that hold calls, as a text for readCallsFor(). Where there is one such column, they keep their lines.
/// Throws an InputError, which may be a Doubt.
[[nodiscard]] std::string callsIn(const Table& table, const Instructions& told, bool areItems);

} // namespace bingo::importing
