#pragma once

#include "core/model/desk_state.h"
#include "core/store/row_reader.h"
#include "core/store/row_writer.h"

namespace bingo::rows {

void writeDesk(RowWriter& rows, const DeskState& desk);
[[nodiscard]] DeskState readDesk(RowReader& rows);

} // namespace bingo::rows
