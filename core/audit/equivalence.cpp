#include "core/audit/equivalence.h"

#include "core/audit/first_seen_table.h"
#include "core/audit/winning_sets.h"

#include <algorithm>

namespace bingo {
namespace {

template <typename HandAt>
std::vector<Place> findFirstEquivalents(Place count, HandAt handAt, const Goal& goal, const Task& task)
{
    WinningSets sets(goal);
    FirstSeenTable seen(count);
    std::vector<Place> first;
    first.reserve(count);
    std::vector<FirstSeenTable::Lookup> batch;
    batch.reserve(FirstSeenTable::batchSize);
    for (Place place = 0; place < count; batch.clear()) {
        for (; place < count && batch.size() < FirstSeenTable::batchSize; ++place) {
            task.step(place, count);
            batch.push_back({sets.hashOf(*handAt(place)), place});
        }
        seen.findOrAdd(batch, handAt, [&](Place earlier, Place later) {
            return sets.areEquivalent(*handAt(earlier), *handAt(later));
        });
        std::ranges::transform(batch, std::back_inserter(first), &FirstSeenTable::Lookup::first);
    }
    return first;
}

} // namespace

Equivalence::Equivalence(const Lineup& lineup, const Goal& goal, const Task& task)
    : m_first(findFirstEquivalents(lineup.size(), [&](Place place) { return &lineup.hand(place); }, goal, task))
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

std::vector<Place> firstEquivalents(std::span<const Hand> hands, const Goal& goal)
{
    return findFirstEquivalents(static_cast<Place>(hands.size()), [hands](Place place) { return &hands[place]; }, goal,
                                {});
}

} // namespace bingo
