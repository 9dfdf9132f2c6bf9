#include "core/audit/shared_ways.h"

#include "core/audit/first_seen_table.h"
#include "core/audit/winning_sets.h"

#include <algorithm>

namespace bingo {
namespace {

// A million any-line cards, in a table of 128 MB.
constexpr std::size_t mostSets = 12'000'000;

/// Goes through every way of every card. An item is a card's place times the number of ways, plus the way.
class SharedWayFinder {
public:
    SharedWayFinder(const Lineup& lineup, const Pattern& pattern)
        : m_lineup(lineup)
        , m_ways(static_cast<std::uint32_t>(pattern.ways().size()))
        , m_sets(pattern)
        , m_result{.cardsChecked = std::min(lineup.size(), static_cast<Place>(mostSets / m_ways)), .listed = {}}
        , m_seen(std::size_t{m_result.cardsChecked} * m_ways)
    {
    }

    SharedWays find(const Task& task) &&
    {
        std::vector<FirstSeenTable::Lookup> batch;
        for (Place place = 0; place < m_result.cardsChecked; batch.clear()) {
            for (; place < m_result.cardsChecked && batch.size() < FirstSeenTable::batchSize; ++place) {
                task.step(place, m_result.cardsChecked);
                std::uint32_t item = place * m_ways;
                const auto& shapes = m_sets.shapesOf(m_lineup.hand(place));
                m_shapesOfAll = place == 0 || m_shapesOfAll == &shapes ? &shapes : nullptr;
                for (const WeightedShape& shape : shapes)
                    batch.push_back({hashOfNumbers(m_lineup.card(place), shape.cells), item++});
            }
            m_seen.findOrAdd(
                batch, [this](std::uint32_t item) { return &m_lineup.hand(item / m_ways); },
                [this](std::uint32_t earlier, std::uint32_t later) { return numbersOf(earlier) == numbersOf(later); });
            for (const FirstSeenTable::Lookup& lookup : batch) {
                if (lookup.first != lookup.item)
                    noteRepeat(lookup.first, lookup.item / m_ways);
            }
        }
        return std::move(m_result);
    }

private:
    NumberSet numbersOf(std::uint32_t item)
    {
        const Hand& hand = m_lineup.hand(item / m_ways);
        const auto& shapes = m_shapesOfAll != nullptr ? *m_shapesOfAll : m_sets.shapesOf(hand);
        return hand.card.numbersIn(shapes[item % m_ways].cells);
    }

    void noteRepeat(std::uint32_t first, Place place)
    {
        m_result.repeatCount += std::exchange(m_latestRepeat, place) != place ? 1 : 0;
        if (m_result.listed.size() < SharedWays::mostListed) {
            m_listedAs.resize(std::max<std::size_t>(m_listedAs.size(), first + 1));
            if (m_listedAs[first] == 0) {
                m_result.listed.push_back({numbersOf(first), {first / m_ways}});
                m_listedAs[first] = static_cast<std::uint16_t>(m_result.listed.size());
            }
        }
        if (first < m_listedAs.size() && m_listedAs[first] != 0)
            m_result.listed[m_listedAs[first] - 1].cards.push_back(place);
    }

    const Lineup& m_lineup;
    std::uint32_t m_ways;
    WinningSets m_sets;
    /// Null once two cards have had different free cells.
    const std::vector<WeightedShape>* m_shapesOfAll = nullptr;
    SharedWays m_result;
    FirstSeenTable m_seen;
    /// By item: its position in the list, from 1; or 0.
    std::vector<std::uint16_t> m_listedAs;
    std::optional<Place> m_latestRepeat;
};

} // namespace

SharedWays findSharedWays(const Lineup& lineup, const Pattern& pattern, const Equivalence& equivalence,
                          const Task& task)
{
    SharedWays result = SharedWayFinder(lineup, pattern).find(task);
    std::erase_if(result.listed, [&](const SharedWay& way) {
        const Place first = equivalence.firstEquivalent(way.cards.front());
        return std::ranges::all_of(way.cards, [&](Place place) { return equivalence.firstEquivalent(place) == first; });
    });
    std::ranges::stable_sort(result.listed, {}, [](const SharedWay& way) { return way.cards.front(); });
    return result;
}

Audit::Audit(std::shared_ptr<const Lineup> cards, Goal checkedGoal, const Task& task)
    : lineup(std::move(cards))
    , goal(std::move(checkedGoal))
    , equivalence(*lineup, goal, task.part(0, 0.2))
{
    if (const auto* pattern = std::get_if<Pattern>(&goal);
        pattern != nullptr && pattern->ways().size() > 1 && pattern->quota() == 0)
        sharedWays = findSharedWays(*lineup, *pattern, equivalence, task.part(0.2, 1));
}

} // namespace bingo
