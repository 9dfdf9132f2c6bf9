#pragma once

#include "core/office/archive.h"
#include "core/office/table_text.h"

namespace bingo::office {

[[nodiscard]] std::vector<TableText> readXlsx(Archive& archive);
[[nodiscard]] std::vector<TableText> readOds(Archive& archive);

/// Throws an Error if that is one sheet too many.
void addSheet(std::vector<TableText>& sheets, std::string_view name);

} // namespace bingo::office
