#pragma once

#include "core/import/layout/imported_cards.h"

namespace bingo::importing {

/// Whether all numbers, or all but one misprint, stand in their own columns. Words have none.
[[nodiscard]] bool fitsColumns(const CardFormat& format, const Card::Numbers& numbers);

/// The cards vote by their columns. Warns if they outvote the file's own word, or if nothing shows it.
[[nodiscard]] Orientation judgeOrientation(ImportedCards& imported, std::optional<Orientation> stated);
void turn(ImportedCards& imported, Orientation orientation);

/// Chooses where the tickets' columns part: by the blanks if they were written, and else by what fits.
void settleTens(ImportedCards& imported, std::ptrdiff_t tensAtColumnEnds);

/// A number outside its column, and a number in the centre where the other cards have none.
void warnOfOddCards(ImportedCards& imported);

/// Leaves out the pieces of a board of all the balls, which is often printed with the cards.
void dropCallersBoard(ImportedCards& imported);

/// What checkDeck() finds, as far as it applies to that kind of card.
[[nodiscard]] std::vector<std::string> findingsOn(const ImportedCards& imported);

} // namespace bingo::importing
