#pragma once

#include "core/import/labels/label_rule.h"
#include "core/import/sources/json_path.h"
#include "core/import/sources/pointed_pages.h"
#include "core/import/sources/table.h"
#include "core/model/grid.h"
#include "core/model/index_set.h"

#include <optional>
#include <variant>
#include <vector>

namespace bingo::importing {

enum class Shape : std::uint8_t { OneARow, Blocks, Json };
enum class Orientation : std::uint8_t { ByRows, ByColumns };
enum class Hidden : std::uint8_t { Skip, Include };
/// What parts a list's columns.
enum class Split : std::uint8_t { None, Tab, Comma, Semicolon, Bar, Dash };

/// A card that the user has dragged over in a table, and the one cell of its label.
struct PointedCells {
    CellRange card;
    std::optional<CellRange> label = std::nullopt;

    /// Whether a card that was found there is this one.
    [[nodiscard]] bool holds(const CellRange& found) const
    {
        return card.holdsLine(found.firstLine) && card.holdsLine(found.lastLine) &&
               found.holdsColumn((card.firstColumn + card.lastColumn) / 2);
    }

    bool operator==(const PointedCells&) const = default;
};

using Pointing = std::variant<std::monostate, PointedCells, PointedBox, PointedNode>;

[[nodiscard]] inline bool namesLabel(const Pointing& pointing)
{
    return std::visit(
        [](const auto& pointed) {
            if constexpr (requires { pointed.label; })
                return pointed.label.has_value();
            else
                return false;
        },
        pointing);
}

/// What the user says of a file. Whatever is left out is inferred, or asked.
struct Instructions {
    std::optional<Hidden> hidden = std::nullopt;
    /// Take what formulas drew at random before the workbook was saved.
    bool takesSavedValues = false;
    /// Quarters by which a PDF's pages are turned clockwise, beyond what makes their text upright.
    int turn = 0;
    std::optional<char> separator = std::nullopt;

    Pointing pointing = {};
    std::optional<Grid> grid = std::nullopt;
    std::optional<Shape> shape = std::nullopt;
    std::optional<Orientation> orientation = std::nullopt;
    std::optional<LabelPlace> labelPlace = std::nullopt;
    /// 24 or 25.
    std::optional<int> cells = std::nullopt;
    /// From 0.
    std::optional<int> firstColumn = std::nullopt;
    std::optional<int> labelColumn = std::nullopt;
    std::optional<int> highestBall = std::nullopt;
    /// Play the centre free, whatever is printed there.
    bool freeCentre = false;

    /// For lists, as in a ListLayout.
    std::optional<Split> split = std::nullopt;
    std::optional<IndexSet> lines = std::nullopt;
    std::optional<std::vector<int>> roles = std::nullopt;

    bool operator==(const Instructions&) const = default;
};

} // namespace bingo::importing
