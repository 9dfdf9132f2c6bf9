#include "core/audit/comparison.h"

#include "core/audit/winning_sets.h"

#include <algorithm>

namespace bingo {
namespace {

NumberSet unionOf(const std::vector<WinningSet>& sets)
{
    NumberSet all;
    for (const WinningSet& set : sets)
        all = all | set.numbers;
    return all;
}

} // namespace

Comparison compare(const Hand& first, const Hand& second, const Goal& goal)
{
    WinningSets sets(goal);
    const std::vector<WinningSet> firstSets = sets.setsOf(first);
    const std::vector<WinningSet> secondSets = sets.setsOf(second);
    const NumberSet firstNumbers = unionOf(firstSets);
    const NumberSet secondNumbers = unionOf(secondSets);

    Comparison result{firstSets == secondSets,
                      firstNumbers & secondNumbers,
                      firstNumbers - secondNumbers,
                      secondNumbers - firstNumbers,
                      {}};
    for (const WinningSet& set : firstSets) {
        if (std::ranges::binary_search(secondSets, set))
            result.sharedSets.push_back(set.numbers);
    }
    return result;
}

CellSet cellsUsedBy(const Goal& goal)
{
    const auto* pattern = std::get_if<Pattern>(&goal);
    if (pattern == nullptr)
        return CellSet::all();
    CellSet cells;
    for (const CellSet way : pattern->ways())
        cells |= way;
    return cells;
}

} // namespace bingo
