#pragma once

#include "core/audit/inspection.h"
#include "ui/parts/cards/card_picture.h"
#include "ui/toolkit/widgets/banner.h"

#include <functional>

namespace bingo::ui {

/// A few cards laid side by side, so that the eye can confirm what is said of them.
struct Exhibit {
    Headline headline = {};
    /// They stand in order above the cards.
    NumberSet numbers = {};
    /// The cards have those numbers in common, and each has its colour. Otherwise they are the ones that differ.
    bool areShared = true;
    /// How many sets of numbers there are to go through, of which `numbers` is one.
    std::size_t setCount = 0;
    CardFormat format = {};

    std::size_t cardCount = 0;
    std::function<CardPicture(std::size_t)> card = {};
    /// Which of the deck's cards that is.
    std::function<CardIndex(std::size_t)> indexOf = {};

    /// `set` goes round, so any number will do.
    [[nodiscard]] static Exhibit ofFinding(const std::shared_ptr<const Inspection>& inspection, std::size_t finding,
                                           std::size_t set);
    /// `lineup` is the whole box, which may hold more cards than `inPlay`.
    [[nodiscard]] static Exhibit ofPair(const Lineup& lineup, std::array<Place, 2> cards, const Lineup& inPlay,
                                        const Goal& goal, std::size_t set);
    /// For one that is in no group.
    [[nodiscard]] static Exhibit ofCard(const Lineup& lineup, Place place, std::span<const Goal> goals);
    /// One of Inspection::takenOut(), beside the card that it made way for.
    [[nodiscard]] static Exhibit ofLeaver(const Inspection& inspection, const Leaver& leaver, std::size_t set);
};

} // namespace bingo::ui
