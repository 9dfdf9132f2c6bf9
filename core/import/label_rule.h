#pragma once

#include "core/import/band_cards.h"

namespace bingo::importing {

/// The one position at which every card of a file has its label.
struct LabelRule {
    enum class Part : std::uint8_t {
        /// The 17 of "Card 17".
        Number,
        /// Where numbers repeat: "Red 17".
        WholeText,
        /// The same in two places, which gives "Red-17".
        WithSeries,
    };

    Side side = Side::Above;
    std::size_t depth = 0;
    Part part = Part::Number;

    /// Empty if the card has none.
    [[nodiscard]] std::string labelIn(const Surroundings& around) const;
    [[nodiscard]] LabelPlace place() const;
    /// Whether it reads the text at that distance on that side.
    [[nodiscard]] bool reads(Side where, std::size_t distance) const;
};

/// Whether the same texts could as well belong to the neighbours on their other side.
enum class Certainty : std::uint8_t { Sure, Likely, Ambiguous };

struct LabelChoice {
    /// Nothing if the cards have no labels.
    std::optional<LabelRule> rule;
    Certainty certainty = Certainty::Sure;
};

/// From the first cards of a file.
[[nodiscard]] LabelChoice chooseLabelRule(std::span<const Surroundings> cards, const Overrides& overrides);

} // namespace bingo::importing
