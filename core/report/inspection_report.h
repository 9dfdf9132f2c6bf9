#pragma once

#include "core/audit/inspection.h"
#include "core/report/report.h"

namespace bingo::report {

struct InspectedCards {
    /// Such as "Game 2". May be empty if there are no others.
    std::string title;
    std::shared_ptr<const Inspection> inspection;
};

/// "A" for the first of an inspection's findings, and after "Z", "AA".
[[nodiscard]] std::string letterOfGroup(std::size_t finding);

/// For each goal its picture, the cards that are alike under it and their numbers; and the cards to pull.
[[nodiscard]] Report equivalenceOf(std::vector<InspectedCards> inspected, const Task& task = {});
/// The same for each deck, under its ticked goals, with the cards that its last game has in play.
[[nodiscard]] Report equivalenceOf(const Match& match, const Task& task = {});

/// A list to take to the box of cards. It has those that are out of play already, since their paper may not be.
[[nodiscard]] Report pullListOf(const std::shared_ptr<const Inspection>& inspection, const Task& task = {});

} // namespace bingo::report
