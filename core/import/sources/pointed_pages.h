#pragma once

#include "core/import/labels/label_rule.h"
#include "core/import/sources/table.h"
#include "core/model/grid.h"
#include "core/model/task.h"

#include <optional>
#include <span>

namespace bingo::importing {

/// A card that the user has drawn a box round, on a page that counts from 0.
struct PointedBox {
    std::size_t page = 0;
    office::Box card;
    /// A point within its label.
    std::optional<office::Box> label = std::nullopt;

    bool operator==(const PointedBox&) const = default;
};

/// Finds the cards like that one on every page, and gives each a line below a heading. Throws an InputError.
[[nodiscard]] Table tableOfCardsLike(const PointedBox& pointed, std::optional<Grid> told,
                                     std::optional<LabelPlace> labelPlace, std::span<const office::Page> pages,
                                     const Task& task);

} // namespace bingo::importing
