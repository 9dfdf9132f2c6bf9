#include "core/odds/exact_odds.h"

#include "core/platform/message.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace bingo {
namespace {

constexpr int cellsInWord = 6;

/// The way as bits that number only the printed cells.
std::uint32_t withoutFreeCells(CellSet way, CellSet free)
{
    std::uint32_t bits = 0;
    for (int position = 0; const Cell cell : CellSet::all() - free)
        bits |= static_cast<std::uint32_t>(way.contains(cell)) << position++;
    return bits;
}

/// How many sets of marks of each size hold a way. One bit stands for each set, so all 2²⁵ take 4 MB.
std::vector<double> countWinningSets(const Pattern& pattern, CellSet free)
{
    const int printed = cellCount - free.size();
    std::vector<std::uint64_t> wins(std::size_t{1} << std::max(0, printed - cellsInWord));
    for (const CellSet way : pattern.winningShapes()) {
        const std::uint32_t set = withoutFreeCells(way, free);
        wins[set / 64] |= std::uint64_t{1} << set % 64;
    }

    // A winning set still wins with one more mark. The first six cells lie within a word, the rest across words.
    std::array<std::uint64_t, cellsInWord> lacking{};
    std::array<std::uint64_t, cellsInWord + 1> ofSize{};
    for (unsigned set = 0; set < 64; ++set) {
        ofSize[std::popcount(set)] |= std::uint64_t{1} << set;
        for (int cell = 0; cell < std::min(printed, cellsInWord); ++cell)
            lacking[cell] |= std::uint64_t{~set >> cell & 1U} << set;
    }
    for (std::uint64_t& word : wins) {
        for (int cell = 0; cell < cellsInWord; ++cell)
            word |= (word & lacking[cell]) << (1 << cell);
    }
    for (std::size_t bit = 1; bit < wins.size(); bit *= 2) {
        for (std::size_t index = bit; index < wins.size(); index = (index + 1) | bit)
            wins[index] |= wins[index ^ bit];
    }

    std::vector<double> counts(cellCount + 1);
    for (std::size_t index = 0; index < wins.size(); ++index) {
        for (int size = 0; size <= cellsInWord; ++size)
            counts[std::popcount(index) + size] += std::popcount(wins[index] & ofSize[size]);
    }
    counts.resize(printed + 1);
    return counts;
}

double choose(int from, int count)
{
    double ways = count < 0 || count > from ? 0 : 1;
    for (int taken = 0; taken < count; ++taken)
        ways = ways * (from - taken) / (taken + 1);
    return ways;
}

} // namespace

ExactOdds exactOdds(const Pattern& pattern, CellSet free, int highestBall)
{
    free |= pattern.grid().unused();
    if (const int lowest = std::max(cellCount - free.size(), pattern.grid() == Grid() ? cellCount - 1 : 1);
        highestBall < lowest || highestBall > highestPossibleBall)
        throw Error(Message::tr("the highest ball must be from %1 to 100", lowest));
    const std::vector<double> winningSets = countWinningSets(pattern, free);
    const int printed = cellCount - free.size();

    ExactOdds odds{{}, 1 - winningSets[0]};
    for (int call = 1; call <= highestBall; ++call) {
        double winning = 0;
        double all = 0;
        for (int marks = 0; marks <= printed; ++marks) {
            const double others = choose(highestBall - printed, call - marks);
            winning += winningSets[marks] * others;
            all += std::round(choose(printed, marks)) * others;
        }
        odds.byCall.push_back(winning / all);
        odds.meanCalls += 1 - odds.byCall.back();
    }
    return odds;
}

} // namespace bingo
