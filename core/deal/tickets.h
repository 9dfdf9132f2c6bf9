#pragma once

#include "core/model/card_format.h"
#include "core/model/limits.h"
#include "core/random/split_mix.h"

namespace bingo {

/// 90-ball tickets as Bingo Desk makes them: five numbers in each row, and one to three in each column, ascending
/// downwards.

inline constexpr std::size_t ticketsInStrip = 6;

/// `count`, or for tickets as many more as fill the last strip.
[[nodiscard]] constexpr std::size_t wholeStrips(std::size_t count, Grid grid)
{
    return grid.hasBlanks() ? (count + ticketsInStrip - 1) / ticketsInStrip * ticketsInStrip : count;
}

/// The largest deck that can be made, which for tickets ends with a whole strip.
[[nodiscard]] constexpr std::size_t mostCardsToMake(Grid grid)
{
    return limits::cardsInDeck - limits::cardsInDeck % wholeStrips(1, grid);
}

/// Six tickets that hold 1 to 90 once.
[[nodiscard]] std::vector<Card> randomStrip(const CardFormat& format, SplitMix& random);
/// The same numbers in other rows, which leaves its strip whole. Nothing if its columns do not allow that.
[[nodiscard]] std::optional<Card> rearranged(const Card& ticket, const CardFormat& format, SplitMix& random);

} // namespace bingo
