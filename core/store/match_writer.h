#pragma once

#include "core/model/change.h"
#include "core/model/log.h"
#include "core/model/task.h"

namespace SQLite {
class Database;
} // namespace SQLite

/// Turns a match, or a change to one, into rows. The caller owns the transaction.
namespace bingo::rows {

/// Into an empty database.
void writeMatch(SQLite::Database& database, const Match& match, const Log& log, const Task& task);

/// Touches only the rows that the change concerns.
void writeChange(SQLite::Database& database, const Change& change, const Match& after, const Task& task);

void appendLog(SQLite::Database& database, std::span<const LogEntry> entries);

} // namespace bingo::rows
