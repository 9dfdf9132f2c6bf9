#pragma once

#include "core/deal/card_kind.h"
#include "core/model/word_game.h"
#include "core/words/seating.h"

#include <vector>

namespace bingo {

/// The simplest pattern that so many such cards can play without always sharing the prize.
[[nodiscard]] Pattern openingPattern(const CardKind& kind, std::size_t players);

/// The faces of one round's deck, up to the last that is in play or for phones. A card that has been printed stays as
/// it is, but for a word that has left the list. Words that have joined it go on the cards that must be printed anyway,
/// or else on a few others. The same arguments give the same cards, whatever edits led to them.
[[nodiscard]] std::vector<Card> dealWordCards(const WordGame& game, const CardFormat& format, const Printed& printed,
                                              std::uint32_t round, const Seats& seats, const IndexSet& forPhones);

} // namespace bingo
