#pragma once

#include "core/model/match.h"
#include "core/store/row_reader.h"
#include "core/store/row_writer.h"

namespace bingo::rows {

void writePhones(RowWriter& rows, const Phones& phones);
/// Nothing removes it.
void writeSeat(RowWriter& rows, const SeatToken& token, const std::optional<Seat>& seat);

void readPhones(RowReader& rows, Match& match);

} // namespace bingo::rows
