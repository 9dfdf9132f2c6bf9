#pragma once

#include "core/model/lineup.h"
#include "core/model/task.h"

namespace bingo {

/// Cards that no set of calls can tell apart. Ascending, with at least two entries.
using EquivalenceGroup = std::vector<Place>;

/// The groups of equivalent cards among those in play.
class Equivalence {
public:
    /// Exact, and linear in the number of cards.
    Equivalence(const Lineup& lineup, const Goal& goal, const Task& task = {});

    /// Ordered by their first card.
    [[nodiscard]] const std::vector<EquivalenceGroup>& groups() const { return m_groups; }

    /// An index into groups(), or nothing for a card with no equivalent.
    [[nodiscard]] std::optional<std::size_t> groupOf(Place place) const;

    /// The lowest card that is equivalent to this one: itself, if no earlier one is.
    [[nodiscard]] Place firstEquivalent(Place place) const { return m_first[place]; }

    /// How many cards are equivalent to an earlier one.
    [[nodiscard]] std::size_t repeatCount() const { return m_repeatCount; }

private:
    std::vector<Place> m_first;
    std::vector<EquivalenceGroup> m_groups;
    std::size_t m_repeatCount = 0;
};

/// Equivalence::firstEquivalent() of each, for hands that are in no deck.
[[nodiscard]] std::vector<Place> firstEquivalents(std::span<const Hand> hands, const Goal& goal);

} // namespace bingo
