#pragma once

#include "core/import/labels/label_rule.h"

#include <span>
#include <vector>

namespace bingo::importing {

/// A column beside the cells of a table that has one card a row.
struct SideColumn {
    int index = 0;
    std::string heading = {};
    bool isBeforeCells = false;
    /// What it holds for each of the first cards.
    std::vector<std::string> texts = {};
};

struct ColumnChoice {
    /// Nothing if the cards have no labels.
    std::optional<LabelRule> rule;
    /// What would tell the cards apart, should their numbers come round again further down.
    std::optional<LabelSpot> spareSeries = std::nullopt;
    /// The others that would make labels.
    std::vector<int> passedOver = {};
};

/// By how its texts differ, and then by its heading. `toldPlace` and `toldColumn` are what the user says.
[[nodiscard]] ColumnChoice chooseLabelColumn(std::span<const SideColumn> columns, std::optional<LabelPlace> toldPlace,
                                             std::optional<int> toldColumn);

} // namespace bingo::importing
