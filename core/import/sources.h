#pragma once

#include "core/import/sample.h"
#include "core/model/grid.h"
#include "core/model/task.h"

/// Each source hands out the records of one family of files, in order. They throw an InputError.
namespace bingo::importing {

/// One card a line.
SourceNotes scanTable(std::string_view text, char separator, const RecordHandler& handle, const Task& task);

/// scanTable() for a sample, which is spared the splitting of the lines that it would not keep.
SourceNotes sampleTable(std::string_view text, char separator, Sample& sample, const Task& task);

/// A record has the card's id or key, then its cells.
SourceNotes scanJson(std::string_view text, Grid grid, bool hasItems, const RecordHandler& handle, const Task& task);

/// Counts levels and cards without parsing, which is many times faster, so that a refusal need not wait for the parser.
void checkJsonLimits(std::string_view text);

/// Whether most numbers stand in lines long enough to be whole cards. Refuses 90-ball tickets.
[[nodiscard]] bool looksLikeTable(std::string_view text, char separator);

} // namespace bingo::importing
