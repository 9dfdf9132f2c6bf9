#pragma once

#include "core/model/deck.h"

namespace bingo {

/// Faults of a set of cards that no single card shows.
struct DeckCheck {
    struct Repeat {
        std::size_t card;
        std::size_t first;
    };
    struct Frequency {
        Ball ball;
        std::size_t cards;
        double expected;
    };

    /// Cards with the very face of an earlier one.
    std::vector<Repeat> identical;
    /// These two hold only what chance would give in fewer than one fair deck in a thousand.
    std::vector<Frequency> tooOften;
    NumberSet never;

    [[nodiscard]] bool isClean() const { return identical.empty() && tooOften.empty() && never.empty(); }
};

[[nodiscard]] DeckCheck checkDeck(std::span<const LabelledHand> cards, int highestBall);

/// A sentence for each finding; for identical faces, only the first few.
[[nodiscard]] std::vector<std::string> describe(const DeckCheck& check, std::span<const LabelledHand> cards);

} // namespace bingo
