#pragma once

#include "core/model/lineup.h"

namespace bingo {

/// "card,r1c1,r1c2,…,r5c5", without a line end.
[[nodiscard]] std::string cardTableHeader(const CardFormat& format = {});
/// What a cell says, by its number.
[[nodiscard]] std::vector<std::string> cardTableTexts(const Deck& deck);
/// Gives `cells` a card's numbers row by row, with nothing for a ticket's blanks.
void printCells(const Card& card, const CardFormat& format, std::vector<std::optional<int>>& cells);

/// The cards as CSV: the label, then the cells row by row. A ticket's blanks are empty, and the heading of word cards
/// starts with "words".
[[nodiscard]] std::string writeCardTable(const Lineup& lineup);

} // namespace bingo
