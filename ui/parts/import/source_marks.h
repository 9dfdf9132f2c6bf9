#pragma once

#include "ui/parts/import/import_source.h"

#include <optional>
#include <span>
#include <vector>

namespace bingo::ui {

/// What a view of a source draws on it.
struct SourceMarks {
    std::shared_ptr<const importing::Table> table;
    importing::Instructions told;
    /// It keeps the cards alive. Null while there is no reading.
    std::shared_ptr<const ImportOutcome> outcome = {};
    /// The source's own cards, and where each stands.
    std::span<const LabelledHand> cards = {};
    std::span<const importing::CellRange> ranges = {};
    /// The one that is to be compared with the paper.
    std::optional<std::size_t> lit = std::nullopt;
    /// In order.
    std::vector<std::size_t> faultyLines = {};

    /// The first and one past the last of the cards that could reach into those lines.
    [[nodiscard]] std::pair<std::size_t, std::size_t> cardsNear(std::size_t firstLine, std::size_t lastLine) const
    {
        const auto first = std::ranges::lower_bound(ranges, firstLine, {}, &importing::CellRange::lastLine);
        const auto end = std::ranges::upper_bound(first, ranges.end(), lastLine, {}, &importing::CellRange::firstLine);
        return {first - ranges.begin(), end - ranges.begin()};
    }
};

} // namespace bingo::ui
