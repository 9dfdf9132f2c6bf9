#include "core/deal/card_kind.h"

#include "core/audit/winning_sets.h"

namespace bingo {
namespace {

// Far past any deck, and small enough that products of two do not overflow.
constexpr std::uint64_t plenty = 4'000'000'000;

std::uint64_t choose(int from, int count)
{
    std::uint64_t ways = 1;
    for (int taken = 0; taken < std::min(count, from - count) && ways < plenty; ++taken)
        ways = ways * (from - taken) / (taken + 1);
    return std::min(ways, plenty);
}

} // namespace

CardKind CardKind::inFormat(const CardFormat& format, bool freeCentre)
{
    const Grid grid = format.grid();
    const bool hasFreeCentre = freeCentre && (format.hasItems() || format.isClassic());
    return {format.usualHighestBall(), !format.hasItems() && !grid.hasBlanks(),
            grid.unused() | (hasFreeCentre ? grid.centre() : CellSet()), grid};
}

CardKind CardKind::of(const Card& card, const Deck& deck)
{
    const CardFormat& format = deck.format();
    const bool hasColumns = format.isClassic()
                                ? deck.isLettered()
                                : inFormat(format).isHall && deck.highestBall() == format.usualHighestBall();
    return {deck.highestBall(), hasColumns, card.freeCells(), format.grid()};
}

std::vector<CellSet> distinctWays(const Pattern& pattern, const CardKind& kind)
{
    std::vector<CellSet> ways;
    for (const WeightedShape& shape : minimalWays(pattern, kind.free))
        ways.push_back(shape.cells);
    return ways;
}

std::size_t mostCleanCards(const Pattern& pattern, const CardKind& kind)
{
    // Ways compete for the same sets if they take as many numbers from each range.
    std::map<std::array<int, cardSide>, std::uint64_t> rivals;
    for (const CellSet way : distinctWays(pattern, kind)) {
        std::array<int, cardSide> taken{};
        for (const Cell cell : way)
            ++taken[kind.isHall ? columnOf(cell) : 0];
        ++rivals[taken];
    }
    std::uint64_t most = plenty;
    for (const auto& [taken, ways] : rivals) {
        std::uint64_t sets = 1;
        for (const int count : taken)
            sets = std::min(sets * choose(kind.rangeSize(), count), plenty);
        most = std::min(most, sets / ways);
    }
    return most;
}

} // namespace bingo
