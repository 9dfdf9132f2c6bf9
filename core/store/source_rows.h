#pragma once

#include "core/model/match.h"

namespace bingo::rows {

class RowReader;
class RowWriter;

/// Each in place of what the file has.
void writeSource(RowWriter& rows, const SourceText* source);
void writeSourceFile(RowWriter& rows, const std::optional<SourceFile>& file);

/// Gives the match both.
void readSource(RowReader& rows, Match& match);

} // namespace bingo::rows
