#pragma once

#include "core/import/card_import.h"

/// What only all the cards of a file together can show.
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

} // namespace bingo::importing
