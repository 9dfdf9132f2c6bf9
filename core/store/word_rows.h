#pragma once

#include "core/model/match.h"
#include "core/store/row_reader.h"
#include "core/store/row_writer.h"

namespace bingo::rows {

/// Null removes them.
void writeWordGame(RowWriter& rows, const WordGame* game);
void writePrinted(RowWriter& rows, const Printed* printed);

/// Reads both into a match that has its decks.
void readWordGame(RowReader& rows, const Pictures& pictures, Match& match);

} // namespace bingo::rows
