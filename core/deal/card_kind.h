#pragma once

#include "core/model/lineup.h"

namespace bingo {

/// Which cards may be made.
struct CardKind {
    int highestBall = highestHallBall;
    /// Each column takes its own numbers. Otherwise any number may stand anywhere.
    bool isHall = true;
    /// With the cells that the grid does not use.
    CellSet free = CellSet::of(centreCell);
    Grid grid = {};

    [[nodiscard]] static CardKind hall(bool freeCentre = true)
    {
        return {highestHallBall, true, freeCentre ? CellSet::of(centreCell) : CellSet()};
    }
    [[nodiscard]] static CardKind anyPosition(int highestBall) { return {highestBall, false, {}}; }

    /// The usual cards of a format, with a free centre if it has items and an odd size.
    [[nodiscard]] static CardKind inFormat(const CardFormat& format, bool freeCentre = true);
    [[nodiscard]] static CardKind ofWords(Grid grid, int words, bool freeCentre)
    {
        return {words, false, grid.unused() | (freeCentre ? grid.centre() : CellSet()), grid};
    }
    /// The kind of which `card`, in `deck`, is one.
    [[nodiscard]] static CardKind of(const Card& card, const Deck& deck);

    /// A cell takes one of rangeSize() numbers, from lowestIn(cell) up. Tickets have rules of their own.
    [[nodiscard]] int lowestIn(Cell cell) const { return isHall ? columnOf(cell) * rangeSize() + 1 : 1; }
    [[nodiscard]] int rangeSize() const
    {
        if (!isHall)
            return highestBall;
        return grid == Grid() ? ballsInHallColumn : highestBall / grid.columns;
    }

    auto operator<=>(const CardKind&) const = default;
};

/// The printed cells of each way that holds no other. Cards share a way if two of these hold the same numbers.
[[nodiscard]] std::vector<CellSet> distinctWays(const Pattern& pattern, const CardKind& kind);

/// No more cards than this can avoid sharing a way, since there are no more sets of numbers. Fewer may be the true
/// limit.
[[nodiscard]] std::size_t mostCleanCards(const Pattern& pattern, const CardKind& kind);

} // namespace bingo
