#pragma once

#include "core/store/match_file.h"

#include <SQLiteCpp/Database.h>

/// What stands between a database that anyone may have written and a match. All failures are a StoreError.
namespace bingo {

inline constexpr std::size_t headerBytes = 100;

/// Tells the kinds of unusable file apart, which SQLite would all call malformed.
void checkHeader(std::string_view header, std::uintmax_t fileSize, bool hasWriteAheadLog);

/// Keeps the database from running any SQL of its author's.
void distrust(SQLite::Database& database);

[[nodiscard]] MatchRecord readChecked(SQLite::Database& database, const Task& task);

[[nodiscard]] StoreError translate(const SQLite::Exception& error);

/// Keeps SQLite's exceptions inside the store.
template <typename Function>
auto guarded(Function work)
{
    try {
        return work();
    } catch (const SQLite::Exception& error) {
        throw translate(error);
    }
}

} // namespace bingo
