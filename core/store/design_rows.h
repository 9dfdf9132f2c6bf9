#pragma once

#include "core/model/design.h"
#include "core/store/row_reader.h"
#include "core/store/row_writer.h"

namespace bingo::rows {

void writeDesign(RowWriter& rows, const std::optional<Design>& design);
[[nodiscard]] std::optional<Design> readDesign(RowReader& rows, const Pictures& pictures);

} // namespace bingo::rows
