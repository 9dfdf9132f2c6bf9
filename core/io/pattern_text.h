#pragma once

#include "core/model/pattern.h"

#include <optional>
#include <string_view>

namespace bingo {

/// Five characters, each X or _, as the cells of that row.
[[nodiscard]] std::optional<CellSet> parsePatternRow(std::string_view text, int row);

/// A grid such as "X___X/_____/_____/_____/X___X". Throws an Error.
[[nodiscard]] CellSet parseShape(std::string_view grid);
[[nodiscard]] std::string writeShape(CellSet shape);

/// Grids joined by commas. Throws an Error.
[[nodiscard]] std::vector<CellSet> parseShapes(std::string_view grids);
[[nodiscard]] std::string writeShapes(std::span<const CellSet> shapes);

/// Library names and grids joined by commas, any of which wins. Throws an Error.
[[nodiscard]] Pattern parsePattern(std::string_view text);

/// An untitled pattern under the title that the library has for the same ways, if it has one.
[[nodiscard]] Pattern titled(const Pattern& pattern);

} // namespace bingo
