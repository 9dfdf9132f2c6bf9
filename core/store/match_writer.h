#pragma once

#include "core/model/change.h"
#include "core/model/log.h"
#include "core/model/task.h"
#include "core/store/row_writer.h"

/// Turns a match, or a change to one, into rows.
namespace bingo::rows {

/// Into empty tables.
void writeMatch(RowWriter& rows, const Match& match, const Task& task);

/// Touches only the rows that the change concerns.
void writeChange(RowWriter& rows, const Change& change, const Match& after, const Task& task);

void appendLog(RowWriter& rows, std::span<const LogEntry> entries);

} // namespace bingo::rows
