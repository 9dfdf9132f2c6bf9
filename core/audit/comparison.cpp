#include "core/audit/comparison.h"

#include "core/audit/winning_sets.h"
#include "core/play/shapes.h"

#include <algorithm>
#include <tuple>

namespace bingo {
namespace {

NumberSet unionOf(const std::vector<WinningSet>& sets)
{
    NumberSet all;
    for (const WinningSet& set : sets)
        all = all | set.numbers;
    return all;
}

std::optional<NumberSet> callsThatWinOnOneAlone(const Card& first, const Card& second, const Pattern& pattern)
{
    for (const CellSet shape : pattern.winningShapes()) {
        for (const auto& [winner, other] : {std::tie(first, second), std::tie(second, first)}) {
            if (completeWays(other.cellsOf(winner.numbersIn(shape)), pattern).empty())
                return winner.numbersIn(shape);
        }
    }
    return std::nullopt;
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

std::optional<NumberSet> callsThatTellApart(const Hand& first, const Hand& second, const Goal& goal)
{
    if (const auto* pattern = std::get_if<Pattern>(&goal); pattern != nullptr && pattern->quota() > 0)
        return callsThatWinOnOneAlone(first.card, second.card, *pattern);
    WinningSets sets(goal);
    std::vector<WinningSet> differences;
    std::ranges::set_symmetric_difference(sets.setsOf(first), sets.setsOf(second), std::back_inserter(differences));
    if (differences.empty())
        return std::nullopt;
    // All that is smaller than the smallest difference counts the same on both, so that one alone decides.
    return std::ranges::min(differences, {}, [](const WinningSet& set) { return set.numbers.size(); }).numbers;
}

std::optional<Place> findEquivalent(const Hand& hand, const Lineup& lineup, const Goal& goal,
                                    std::optional<Place> except)
{
    WinningSets sets(goal);
    const std::uint64_t hash = sets.hashOf(hand);
    for (Place place = 0; place < lineup.size(); ++place) {
        if (place != except && sets.hashOf(lineup.hand(place)) == hash && sets.areEquivalent(hand, lineup.hand(place)))
            return place;
    }
    return std::nullopt;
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

CellSet soleShapeOf(std::span<const Goal> goals)
{
    const auto* pattern = goals.size() == 1 ? std::get_if<Pattern>(&goals.front()) : nullptr;
    return pattern != nullptr && pattern->ways().size() == 1 ? pattern->ways().front() : CellSet();
}

} // namespace bingo
