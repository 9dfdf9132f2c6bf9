#pragma once

#include "core/model/deck.h"

#include <map>
#include <memory>

namespace bingo {

/// Who holds which cards, kept as runs, since cards are sold in runs.
class Holders {
public:
    struct Run {
        IndexSet::Run cards;
        std::string name;
        bool operator==(const Run&) const = default;
    };

    Holders() = default;

    /// Throws an Error unless the runs ascend without overlapping, and each has cards and a name.
    explicit Holders(std::vector<Run> runs);

    [[nodiscard]] const std::vector<Run>& runs() const;

    [[nodiscard]] bool empty() const { return runs().empty(); }

    /// Empty if nobody holds the card.
    [[nodiscard]] std::string_view of(CardIndex card) const;

    [[nodiscard]] std::map<std::string, IndexSet> byName() const;

    /// An empty name leaves the cards with nobody. Throws an Error if it cannot be a name.
    void assign(const IndexSet& cards, const std::string& name);

    /// These, but for `cards`, which are held as in `other`.
    [[nodiscard]] Holders with(const Holders& other, const IndexSet& cards) const;

    bool operator==(const Holders& other) const { return m_runs == other.m_runs || runs() == other.runs(); }

private:
    /// Shared, since every stage has a whole hall's names, and a call copies the match. Null for none.
    std::shared_ptr<const std::vector<Run>> m_runs;
};

} // namespace bingo
