#pragma once

#include "core/model/deck.h"
#include "core/model/task.h"

namespace bingo {

struct WordDeckRequest {
    std::vector<Item> items;
    Grid grid;
    bool hasFreeCentre = true;
    std::size_t count = 0;
    std::uint32_t seed = 0;
};

/// Throws an Error for two items that a player could not tell apart.
void checkPicturesDiffer(std::span<const Item> items);

/// The fairest word cards that were found, and how a game of any one line goes with them.
struct WordDeck {
    /// Throws an Error if the list has too few items or too many.
    explicit WordDeck(const WordDeckRequest& request, const Task& task = {});

    Deck deck;
    double meanCalls = 0;
    /// The share of games with several winners.
    double shared = 0;
    /// Above 0 if the list is too short for every card to have lines of its own.
    std::size_t cardsSharingALine = 0;
};

} // namespace bingo
