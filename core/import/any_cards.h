#pragma once

#include "core/import/card_import.h"

namespace bingo::importing {

/// Reads cards of any kind, in any layout, from decoded text. With `words`, the cells are that list's items even if
/// they are numbers, and the deck gets its clues and the items that are on no card. Throws an InputError only if the
/// text cannot be read at all.
[[nodiscard]] ImportedCards readAnyCards(std::string_view text, const Overrides& overrides = {},
                                         std::span<const Item> words = {}, const Task& task = {});

/// Takes the cards out of `imported`.
[[nodiscard]] Deck deckOf(ImportedCards& imported);
/// What checkDeck() finds, as far as it applies to that kind of card.
[[nodiscard]] std::vector<std::string> findingsOn(const ImportedCards& imported);

} // namespace bingo::importing
