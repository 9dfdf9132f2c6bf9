#pragma once

#include "core/audit/shared_ways.h"
#include "core/model/check.h"

#include <span>
#include <vector>

namespace bingo {

/// Cards to take out, so that no two of the rest are alike.
struct PullList {
    /// Ascending.
    std::vector<Place> pulled;
    std::size_t kept = 0;
    /// Proven: no list keeps more.
    std::size_t most = 0;

    [[nodiscard]] bool isShortest() const { return kept == most; }
};

/// Always the shortest for equivalence under one goal or two. Under one, the first card of each group stays.
/// Throws an Error if there are too many ways to look for shared ones.
[[nodiscard]] PullList findPullList(const Lineup& lineup, std::span<const Goal> goals, PullRules rules,
                                    const Task& task = {});

/// The same for goals that the lineup has been checked under already.
[[nodiscard]] PullList findPullList(const Lineup& lineup, std::span<const Audit> audits, PullRules rules,
                                    const Task& task = {});

/// A card that is not to stay in the box.
struct Leaver {
    /// A card that stays, and that the rules part it from.
    struct Rival {
        Place place = 0;
        /// The first of the goals under which they are alike.
        std::uint32_t goal = 0;
        /// Otherwise they only share a way, and no card that stays is equivalent.
        bool isEquivalent = true;
    };

    Place place = 0;
    /// Without one, the card could stay as well.
    std::optional<Rival> rival = {};
};

/// The cards `leaving`, which must all be in `box`, in its order. Throws as findPullList() does.
[[nodiscard]] std::vector<Leaver> findRivals(const Lineup& box, const IndexSet& leaving, std::span<const Goal> goals,
                                             PullRules rules, const Task& task = {});

[[nodiscard]] std::vector<Goal> goalsOf(std::span<const Audit> audits);

/// Those of the cards that have a holder in common, for each holder who has two or more.
[[nodiscard]] std::vector<std::vector<Place>> partByHolder(std::span<const Place> cards, const Lineup& lineup);

[[nodiscard]] IndexSet cardsAt(std::span<const Place> places, const Lineup& lineup);

} // namespace bingo
