#pragma once

#include "core/audit/pull_list.h"

#include <algorithm>
#include <string_view>

namespace bingo {

/// Cards that are alike under one goal.
struct Finding {
    /// An index into Inspection::audits().
    std::size_t audit = 0;
    /// Ascending.
    std::span<const Place> cards;
    /// Otherwise they only share a way.
    bool areEquivalent = true;
    /// A set that wins on them all, and how many other sets do. Empty in a scored game.
    NumberSet numbers = {};
    std::size_t otherSets = 0;
    /// Someone who holds several of the equivalent cards, and how many.
    std::string_view holder = {};
    std::size_t held = 0;
};

/// All that can be said of some cards under several goals, and what to do about it.
class Inspection {
public:
    /// `takenOut` are no longer in `lineup`, but their paper may still be in the box.
    Inspection(std::shared_ptr<const Lineup> lineup, std::span<const Goal> goals, PullRules rules,
               const IndexSet& takenOut = {}, const Task& task = {});
    Inspection(const Inspection&) = delete;
    Inspection& operator=(const Inspection&) = delete;

    [[nodiscard]] const Lineup& lineup() const { return *m_lineup; }
    [[nodiscard]] PullRules rules() const { return m_rules; }
    /// In the order of the goals.
    [[nodiscard]] const std::vector<Audit>& audits() const { return m_audits; }
    /// Equivalent cards with one holder first, then the other equivalent cards, then the shared ways.
    [[nodiscard]] const std::vector<Finding>& findings() const { return m_findings; }
    /// The first finding that holds the card.
    [[nodiscard]] std::optional<std::size_t> findingOf(Place place) const;

    /// How many cards are equivalent to an earlier one, under any of the goals.
    [[nodiscard]] std::size_t repeatCount() const { return m_repeatCount; }
    /// How many holders have two cards that are equivalent.
    [[nodiscard]] std::size_t holdersOfRepeats() const { return m_holdersOfRepeats; }

    [[nodiscard]] const PullList& pullList() const { return m_pullList; }
    [[nodiscard]] bool isPulled(Place place) const { return std::ranges::binary_search(m_pullList.pulled, place); }

    /// The lineup with the cards that were taken out. A Leaver's places are in this.
    [[nodiscard]] const Lineup& box() const { return *m_box; }
    [[nodiscard]] const std::vector<Leaver>& takenOut() const { return m_takenOut; }
    /// Those and the pull list's: all that are to leave the box.
    [[nodiscard]] std::vector<Leaver> findLeavers(const Task& task = {}) const;

private:
    void listEquivalents();
    void listSharedWays();

    std::shared_ptr<const Lineup> m_lineup;
    std::shared_ptr<const Lineup> m_box;
    PullRules m_rules;
    std::vector<Audit> m_audits;
    std::vector<Finding> m_findings;
    /// For each card; past the last finding for one that is in none.
    std::vector<std::uint32_t> m_firstFindings;
    std::size_t m_repeatCount = 0;
    std::size_t m_holdersOfRepeats = 0;
    PullList m_pullList;
    std::vector<Leaver> m_takenOut;
};

} // namespace bingo
