#pragma once

#include "core/model/game.h"
#include "core/store/row_reader.h"
#include "core/store/row_writer.h"

#include <map>

namespace bingo::rows {

/// In place of what the file has for that deck. 5×5 cards of numbers need no row.
void writeFormat(RowWriter& rows, DeckIndex deck, const CardFormat& format);
/// The file must have the table of formats. An item that is lost is named by its number, so that the cards survive.
[[nodiscard]] std::map<DeckIndex, CardFormat> readFormats(RowReader& rows, const Pictures& pictures);

[[nodiscard]] Pictures readPictures(RowReader& rows);

} // namespace bingo::rows
