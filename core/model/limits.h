#pragma once

#include <cstddef>

namespace bingo::limits {

inline constexpr std::size_t fileBytes = std::size_t{256} << 20;
/// A list of words, of sales, or of one game's calls.
inline constexpr std::size_t listBytes = std::size_t{1} << 20;
/// The calls of many games, and a workbook that holds a list.
inline constexpr std::size_t listFileBytes = std::size_t{16} << 20;
inline constexpr std::size_t cardsInDeck = 1'000'000;
inline constexpr std::size_t gamesInMatch = 100'000;
inline constexpr std::size_t labelCharacters = 200;
inline constexpr std::size_t jsonLevels = 32;
inline constexpr std::size_t waysInPattern = 2'000;

/// Each throws an Error that names the limit if `count` is past it.
void checkFileBytes(std::size_t count);
void checkListBytes(std::size_t count);
void checkListFileBytes(std::size_t count);
void checkCardCount(std::size_t count);
void checkGameCount(std::size_t count);
void checkWayCount(std::size_t count);

} // namespace bingo::limits
