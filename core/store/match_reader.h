#pragma once

#include "core/store/match_file.h"

namespace bingo::rows {

/// Checks every value on the way, as anyone may have written the database. Throws an Error that says what is wrong.
[[nodiscard]] MatchRecord readMatch(SQLite::Database& database, const Task& task);

} // namespace bingo::rows
