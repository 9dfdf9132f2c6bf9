#pragma once

#include "core/model/card.h"
#include "core/model/card_format.h"
#include "core/model/deck.h"

#include <string>
#include <vector>

namespace bingo {

/// A card as far as it has been typed.
struct TypedCard {
    /// 0 where a cell is free, empty or wrong.
    Card::Numbers numbers{};
    CellSet empty;
    /// Neither a number in range nor a word for a free cell.
    CellSet invalid;
    CellSet repeated;

    /// Nothing until every cell is right.
    [[nodiscard]] std::optional<Card> card() const;
};

[[nodiscard]] TypedCard checkTypedCard(const std::array<std::string, cellCount>& cells, int highestBall);

/// The same for any kind of card. The cells that its grid does not use are passed over.
[[nodiscard]] TypedCard checkTypedCardIn(const Cage& cage, std::array<std::string, cellCount> cells);
/// The cells of a typed card that are allowed, but unlike the rest of its deck, and so probably slips.
struct Oddities {
    CellSet outOfColumn;
    /// Free cells away from the centre.
    CellSet free;

    [[nodiscard]] CellSet all() const { return outOfColumn | free; }
};
[[nodiscard]] Oddities odditiesOf(const TypedCard& card, const Cage& cage);

/// Whether the next card of the deck is likely to have a free centre: if its last has, or it is for 75-ball cards.
[[nodiscard]] bool expectsFreeCentre(const Deck& deck);

/// Whether no further digit could belong to what has been typed in a cell. One digit is never enough, and a number that
/// is too high is whole as well, so that a slip such as 82 for 28 spoils only its own cell.
[[nodiscard]] bool fillsCell(std::string_view text, int highestBall);

/// The cells in pasted text, row by row, without a B-I-N-G-O heading. Exactly 24 of them gain a free centre.
[[nodiscard]] std::vector<std::string> splitPastedCells(std::string_view text);

} // namespace bingo
