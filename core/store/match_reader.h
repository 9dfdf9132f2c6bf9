#pragma once

#include "core/store/match_file.h"
#include "core/store/rows.h"

namespace bingo {

/// What is whole in a database, and what is not.
struct Contents {
    MatchRecord record;
    int version = schema::newestVersion;
    rows::Totals totals = {};
    /// Clauses such as "the calls of game 2 are lost".
    std::vector<std::string> damage = {};
};

enum class OnDamage : std::uint8_t { Refuse, ReadOn };

/// Checks everything on the way, as anyone may have written the database. Throws a StoreError if it is too new, and one
/// that names the damage if it is to be refused.
[[nodiscard]] Contents readContents(SQLite::Database& database, OnDamage onDamage, const Task& task);

/// Quick, however many cards there are. It refuses damage.
[[nodiscard]] Log readOnlyTheLog(SQLite::Database& database);

/// Likewise.
[[nodiscard]] std::optional<SourceFile> readOnlyTheSourceFile(SQLite::Database& database);
[[nodiscard]] std::string readOnlyTheTitle(SQLite::Database& database);

} // namespace bingo
