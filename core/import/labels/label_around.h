#pragma once

#include "core/import/labels/label_rule.h"

#include <array>
#include <span>

namespace bingo::importing {

/// The texts on each side of a card, the nearest first.
struct Surroundings {
    static constexpr int depth = 3;
    static constexpr std::array sides{Side::Above, Side::Left, Side::Right, Side::Below, Side::Centre};

    std::array<std::array<std::string, depth>, sides.size()> texts;
    /// Whether there is a line there, with no empty one between.
    bool touchesAbove = false;
    bool touchesBelow = false;

    [[nodiscard]] std::string& at(const LabelSpot& spot)
    {
        return texts[static_cast<std::size_t>(spot.side)][spot.index];
    }
    [[nodiscard]] const std::string& at(const LabelSpot& spot) const
    {
        return texts[static_cast<std::size_t>(spot.side)][spot.index];
    }
    [[nodiscard]] std::string label(const LabelRule& rule) const
    {
        return rule.labelFrom(at(rule.spot), rule.series ? at(*rule.series) : std::string_view());
    }
};

/// Whether the same texts could as well belong to the neighbours on their other side.
enum class Certainty : std::uint8_t { Sure, Likely, Ambiguous };

struct LabelChoice {
    /// Nothing if the cards have no labels.
    std::optional<LabelRule> rule;
    Certainty certainty = Certainty::Sure;
};

[[nodiscard]] LabelPlace placeOf(Side side);

/// The spot that gives most cards a text of their own, in one style. `told` is where the user says that it is.
[[nodiscard]] LabelChoice chooseLabelAround(std::span<const Surroundings> cards, std::optional<LabelPlace> told);

} // namespace bingo::importing
