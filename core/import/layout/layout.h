#pragma once

#include "core/import/labels/label_rule.h"
#include "core/import/layout/instructions.h"
#include "core/import/sources/rows.h"
#include "core/model/grid.h"

#include <optional>
#include <string>
#include <vector>

namespace bingo::importing {

/// Where one card has its cells: for each of its lines, their positions in that line. A centre that is not written has
/// the position `unwritten`.
using Stencil = std::vector<std::vector<int>>;
inline constexpr int unwritten = -1;

/// What a line of cards usually has besides their cells, so that a cell too few or too many shows.
struct Margin {
    int width = 0;
    /// Numbers, or among words any texts.
    int most = 0;
    /// Those of them that come after the first cell.
    int leastAfter = 0;

    auto operator<=>(const Margin&) const = default;
};

/// How a table holds its cards. Inference proposes one, the user can draw one, and readCards() applies it.
struct Layout {
    Splitting splitting;
    Grid grid = {};
    bool hasItems = false;
    /// All of a card's cells stand in one line.
    bool isOneRow = false;
    /// Positions count the filled cells alone, so that the cards need not stand in the same columns.
    bool skipsGaps = false;
    /// Empty lines may also be strewn anywhere, or stand between all rows.
    bool emptyLinesPartCards = true;
    /// The user has shown a card, so nothing else on the page is of concern.
    bool isDrawn = false;
    /// A row that names the columns, and is no card's however much it looks like one.
    std::vector<std::string> heading = {};
    /// How many such rows each card has of its own.
    int titleRowsAbove = 0;
    int titleRowsBelow = 0;

    /// One for each of the cards that stand side by side.
    std::vector<Stencil> stencils = {};
    /// One for each line of a card.
    std::vector<Margin> margins = {};
    /// A cell beside each row that gives its place in the card.
    std::optional<LabelSpot> rowNumbers = std::nullopt;
    /// What the file says of the way that its cells run, and whether that counts even against their numbers.
    std::optional<Orientation> orientation = std::nullopt;
    bool isOrientationCertain = false;
    std::optional<LabelRule> label = std::nullopt;

    [[nodiscard]] std::size_t lines() const { return isOneRow ? 1 : grid.rows; }
    [[nodiscard]] int cellsInLine() const { return isOneRow ? grid.cells().size() : grid.cellsInRow; }

    [[nodiscard]] int titleRows() const { return titleRowsAbove + titleRowsBelow; }

    /// Whether a cell holds what a card's would.
    [[nodiscard]] bool mayBeCell(const Field& field) const { return hasItems ? field.isFilled() : field.isBall(); }

    bool operator==(const Layout&) const = default;
};

} // namespace bingo::importing
