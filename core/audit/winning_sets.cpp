#include "core/audit/winning_sets.h"

#include "core/random/split_mix.h"

#include <algorithm>

namespace bingo {
namespace {

constexpr auto numberKeys = [] {
    std::array<std::uint64_t, highestPossibleBall + 1> keys{};
    // A free cell adds nothing.
    for (std::size_t number = 1; number < keys.size(); ++number)
        keys[number] = scramble(number * 0x9e3779b97f4a7c15);
    return keys;
}();

std::vector<WeightedShape> mergedShapes(ScoringRule rule, CellSet free)
{
    std::map<CellSet, int> points;
    for (const ScoringShape& shape : shapesOf(rule))
        points[shape.cells - free] += shape.points;

    std::vector<WeightedShape> merged;
    merged.reserve(points.size());
    for (const auto& [cells, total] : points)
        merged.push_back({cells, total});
    return merged;
}

} // namespace

WinningSets::WinningSets(Goal goal)
    : m_goal(std::move(goal))
{
    if (const auto* pattern = std::get_if<Pattern>(&m_goal); pattern != nullptr && pattern->ways().size() == 1)
        m_onlyWay = pattern->ways().front();
}

const std::vector<WeightedShape>& WinningSets::shapesOf(const Hand& hand)
{
    const auto* pattern = std::get_if<Pattern>(&m_goal);
    const CellSet free = hand.card.freeCells();
    const auto [entry, isNew] = m_shapes.try_emplace({free, pattern != nullptr ? ScoringRule::Basic : hand.rule});
    if (isNew)
        entry->second = pattern != nullptr ? minimalWays(*pattern, free) : mergedShapes(hand.rule, free);
    return entry->second;
}

std::vector<WinningSet> WinningSets::setsOf(const Hand& hand)
{
    const auto& shapes = shapesOf(hand);
    std::vector<WinningSet> sets;
    sets.reserve(shapes.size());
    for (const WeightedShape& shape : shapes)
        sets.push_back({hand.card.numbersIn(shape.cells), shape.points});
    std::ranges::sort(sets);
    return sets;
}

bool WinningSets::areEquivalent(const Hand& a, const Hand& b)
{
    if (m_onlyWay)
        return a.card.numbersIn(*m_onlyWay) == b.card.numbersIn(*m_onlyWay);

    const auto& shapesOfA = shapesOf(a);
    const auto& shapesOfB = shapesOf(b);
    // Most equivalent cards match shape for shape, which takes no sorting to see.
    return std::ranges::equal(shapesOfA, shapesOfB,
                              [&](const WeightedShape& onA, const WeightedShape& onB) {
                                  return onA.points == onB.points &&
                                         a.card.numbersIn(onA.cells) == b.card.numbersIn(onB.cells);
                              }) ||
           setsOf(a) == setsOf(b);
}

std::uint64_t WinningSets::hashOf(const Hand& hand)
{
    if (m_onlyWay)
        return hashOfNumbers(hand.card, *m_onlyWay);

    std::uint64_t hash = 0;
    for (const WeightedShape& shape : shapesOf(hand))
        hash += hashOfNumbers(hand.card, shape.cells) * static_cast<std::uint64_t>(shape.points);
    return hash;
}

std::vector<WeightedShape> minimalWays(const Pattern& pattern, CellSet free)
{
    std::vector<CellSet> ways;
    for (const CellSet way : pattern.ways())
        ways.push_back(way - free);
    std::ranges::stable_sort(ways, {}, [](CellSet way) { return way.size(); });

    std::vector<WeightedShape> minimal;
    for (const CellSet way : ways) {
        if (std::ranges::none_of(minimal, [way](const WeightedShape& kept) { return way.contains(kept.cells); }))
            minimal.push_back({way, 1});
    }
    return minimal;
}

std::uint64_t hashOfNumbers(const Card& card, CellSet cells)
{
    std::uint64_t sum = 1;
    for (const Cell cell : cells)
        sum += numberKeys[card.numbers()[cell]];
    return scramble(sum);
}

} // namespace bingo
