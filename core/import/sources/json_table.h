#pragma once

#include "core/import/sources/json_path.h"
#include "core/import/sources/table.h"

#include <memory>

namespace bingo::importing {

/// A card's series and label come before its cells.
inline constexpr int columnsBeforeJsonCells = 2;

/// A line for each card on a path, below a heading that says what the keys say of its cells. Without `text` it is made
/// from the sample alone. Throws an InputError.
[[nodiscard]] Table tableOfJson(std::shared_ptr<const JsonNode> sample, const JsonPath& path,
                                std::optional<std::string_view> text = std::nullopt, const Task& task = {});

} // namespace bingo::importing
