#pragma once

#include "core/model/word_game.h"

#include <span>

namespace bingo {

/// Rows with one key are one item. Empty for a row that has no answer.
[[nodiscard]] std::string keyOf(const WordRow& row, bool isMusic);

/// One for each answer among the rows that are used. A picture with no word goes by the number of its row.
[[nodiscard]] std::vector<Item> itemsOf(const WordGame& game);

/// Throws an Error that says what to do, unless cards can be dealt from the list.
[[nodiscard]] CardFormat formatOf(const WordGame& game);

/// The list with `count` of its items ticked, chosen at random.
[[nodiscard]] std::vector<WordRow> withPicked(const WordGame& game, std::size_t count, Seed seed);

/// Each goes to the row that has its answer, or else becomes a row.
void addPictures(std::vector<WordRow>& list, std::span<const WordRow> pictures);

} // namespace bingo
