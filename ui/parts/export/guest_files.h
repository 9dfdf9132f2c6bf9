#pragma once

#include "ui/document/context.h"
#include "ui/parts/look/paper_card.h"

#include <vector>

namespace bingo::ui {

/// Someone who plays from elsewhere, with all their cards.
struct Guest {
    QString name;
    std::vector<CardOnPaper> cards = {};
};

/// Of one lineup, or of one for each round. Cards with one holder make one guest, but for a word game, in which two
/// players may share a name. These throw an Error past the limit of 2,000.
[[nodiscard]] std::vector<Guest> guestsOf(const Match& match, std::span<const Lineup> rounds);
[[nodiscard]] std::vector<Guest> guestsOfBooks(const Match& night, const IndexSet& books, const IndexSet& pages);

/// Asks for a kind of file and a place, and makes a new folder there with a file for each guest. False if none was
/// made.
bool saveForGuests(const Context& context, std::span<const Guest> guests, const Cage& cage, const Event& event);

} // namespace bingo::ui
