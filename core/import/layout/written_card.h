#pragma once

#include "core/import/sources/field.h"
#include "core/import/sources/table.h"
#include "core/model/grid.h"

#include <array>
#include <optional>
#include <span>
#include <string>

namespace bingo::importing {

/// What should be one card, as a layout finds it. Its texts are valid only while it is being handed on.
struct WrittenCard {
    CellRange range;
    /// Empty if it has none.
    std::string label = {};
    std::array<Field, cellCount> cells = {};
    /// 0 for a row that is on the card's first line.
    std::array<std::size_t, cardSide> rowLines = {};
    /// Set where it can be seen that this is no whole card.
    std::string defect = {};
    /// With a defect: cards from this line on were counted off with nothing between them, so they may be out of step.
    std::optional<std::size_t> suspectFrom = std::nullopt;
    /// How many of a ticket's 10, 20 and so on stand at the end of a column, less those at the start of one.
    int tensAtColumnEnds = 0;
};

} // namespace bingo::importing
