#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

/// The inner loop of the simulation. Many games lie side by side in the bytes of a vector, so a card's winning call
/// in all of them is a minimum of maxima over whole rows, with no gather and no branch.
namespace bingo::race {

/// Games in a batch.
inline constexpr std::size_t lanes = 256;

/// One byte for each game.
struct alignas(64) Row {
    std::uint8_t lane[lanes];
};

/// Up to this many cards, a count of winners fits a byte.
inline constexpr std::size_t mostCardsInChunk = 255;

/// Cards as offsets into a table that has a Row for each number: the call that it comes on. Row 0 is all zero.
struct Chunk {
    std::size_t cards = 0;
    /// How many numbers each way has. Empty if the ways are the twelve lines, for which there is a faster loop.
    std::span<const std::uint8_t> waySizes;
    /// For each card, its ways' numbers one after another; for the lines, its 25 cells.
    const std::uint16_t* offsets = nullptr;
    /// As Pattern::quota().
    int quota = 0;
};

/// The earliest call on which a card of the chunk wins, and how many win on it. With `each`, also every card's call.
void run(const Row* times, const Chunk& chunk, Row& earliest, Row& winners, Row* each);

/// How many of the first `count` lanes are equal.
[[nodiscard]] std::size_t countEqual(const Row& a, const Row& b, std::size_t count);

} // namespace bingo::race
