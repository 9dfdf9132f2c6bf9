#include "core/audit/equivalence.h"

#include "core/audit/first_seen_table.h"
#include "core/audit/winning_sets.h"

#include <algorithm>

namespace bingo {
namespace {

std::vector<Place> findFirstEquivalents(const Lineup& lineup, const Goal& goal, const Task& task)
{
    WinningSets sets(goal);
    FirstSeenTable seen(lineup.size());
    std::vector<Place> first(lineup.size());
    for (Place place = 0; place < lineup.size(); ++place) {
        task.step(place, lineup.size());
        const Hand& hand = lineup.hand(place);
        first[place] = seen.findOrAdd(sets.hashOf(hand), place, [&](Place earlier) {
            return sets.setsOf(lineup.hand(earlier)) == sets.setsOf(hand);
        });
    }
    return first;
}

} // namespace

Equivalence::Equivalence(const Lineup& lineup, const Goal& goal, const Task& task)
    : m_first(findFirstEquivalents(lineup, goal, task))
{
    std::vector<Place> sizes(m_first.size());
    for (const Place first : m_first)
        ++sizes[first];

    std::vector<Place> groupLedBy(m_first.size());
    for (Place place = 0; place < m_first.size(); ++place) {
        if (sizes[place] > 1) {
            groupLedBy[place] = static_cast<Place>(m_groups.size());
            m_groups.emplace_back().reserve(sizes[place]);
            m_repeatCount += sizes[place] - 1;
        }
        if (const Place first = m_first[place]; sizes[first] > 1)
            m_groups[groupLedBy[first]].push_back(place);
    }
}

std::optional<std::size_t> Equivalence::groupOf(Place place) const
{
    const auto leader = [](const EquivalenceGroup& group) { return group.front(); };
    const auto found = std::ranges::lower_bound(m_groups, m_first[place], {}, leader);
    if (found == m_groups.end() || found->front() != m_first[place])
        return std::nullopt;
    return found - m_groups.begin();
}

} // namespace bingo
