#pragma once

#include "core/model/card.h"
#include "core/store/schema.h"

#include <variant>
#include <vector>

namespace SQLite {
class Database;
} // namespace SQLite

/// A match as the rows of a database.
namespace bingo::rows {

using schema::Table;
using Null = std::monostate;
using Value = std::variant<Null, std::int64_t, std::string, Card::Numbers>;

/// Without its checksum.
using Row = std::vector<Value>;

/// The sum of each table's checksums, which shows a row that is lost or out of date. Files with the same totals hold
/// the same match.
using Totals = std::array<std::int64_t, schema::tables.size()>;

/// In the order of Job.
inline constexpr auto jobNames = std::to_array<std::string_view>({"scored", "night", "check"});

/// Stands in a list of goals where a pattern has its ways.
inline constexpr std::string_view highestScore = "score";

[[nodiscard]] std::int64_t checksumOf(const Row& row);

/// The totals that a file states.
[[nodiscard]] Totals readTotals(SQLite::Database& database);

} // namespace bingo::rows
