#pragma once

#include "core/model/deck.h"
#include "core/random/random.h"

namespace bingo {

/// A hall card with a free centre.
[[nodiscard]] Card randomHallCard(const RandomSource& random);

/// A hand that suits `deck`: from a seed if its balls stop at 25, a hall card if it is lettered, else any numbers.
[[nodiscard]] Hand randomHand(const Deck& deck, const RandomSource& random);

/// Such a hand for each name, none with the face of another or of a card in the deck.
[[nodiscard]] std::vector<LabelledHand> dealTo(std::span<const Label> names, ScoringRule rule, const Deck& deck,
                                               const RandomSource& random);

} // namespace bingo
