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

/// Library names and grids joined by commas, any of which wins. Throws an Error, which names a pattern that is for
/// another grid.
[[nodiscard]] Pattern parsePattern(std::string_view text, Grid grid = {});

/// An untitled pattern under the title that the library has for the same ways, if it has one.
[[nodiscard]] Pattern titled(const Pattern& pattern);

/// Shapes of any one grid. A ticket's rows are written without their blanks, as "XXXXX/_____/_____".
struct Shapes {
    std::vector<CellSet> ways;
    Grid grid;
};
/// The grid follows from the rows. Throws an Error.
[[nodiscard]] Shapes parseShapes(std::string_view text);
[[nodiscard]] std::string writeShapes(Grid grid, std::span<const CellSet> shapes);

/// All of a pattern but its title: its shapes, after any quota and a colon. Reading throws an Error.
[[nodiscard]] std::string writeWays(const Pattern& pattern);
[[nodiscard]] Pattern readWays(std::string_view text, std::string title);

/// The pattern of that name for another grid, or else any line.
[[nodiscard]] Pattern counterpartOf(const Pattern& pattern, Grid grid);

} // namespace bingo
