#pragma once

#include "core/store/stored_match.h"

/// Writing all of a match at once. Failures are an Error.
namespace bingo {

/// About how many rows there are to write.
[[nodiscard]] std::size_t rowCountOf(const MatchRecord& record);

/// Into an empty database that nobody else sees yet.
rows::Totals writeWhole(SQLite::Database& database, const MatchRecord& record, const Task& task);

/// Writes beside `path` and renames, so that a failure leaves what was there.
FileState writeWholeFile(const std::filesystem::path& path, const MatchRecord& record, const Task& task);

/// What is saved must open again, so a file may not outgrow what the reader takes.
void checkSizeLimit(SQLite::Database& database);

/// Deletes what an editor may have left beside a file.
void removeLeftovers(const std::filesystem::path& path);

} // namespace bingo
