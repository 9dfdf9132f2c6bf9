#pragma once

#include "core/model/match.h"

namespace bingo::rows {

class RowReader;
class RowWriter;

/// In place of those that the file has. The notes of a later release stay.
void writeNotes(RowWriter& rows, const Notes& notes);

/// Notes and jobs of a later release are passed over.
/// `match` has the file's decks and games.
[[nodiscard]] Notes readNotes(RowReader& rows, const Match& match);

} // namespace bingo::rows
