#pragma once

#include "core/model/change.h"
#include "core/model/task.h"

namespace bingo {

/// What mending one deck of a match comes to.
struct DeckRepair {
    /// A game that uses the deck. The replacements apply from there on.
    GameIndex game = 0;
    std::vector<Replacement> replacements = {};
    /// Why the deck could not be mended; empty if it could.
    std::string failure = {};
};

/// Each deck takes a step of the edit that visits every game, so past this the wait would be too long.
inline constexpr std::size_t mostDecksMendedAtOnce = 2000;

/// repairSharedWays() for each deck but `except`, under its own games' patterns. Clean decks are left out.
[[nodiscard]] std::vector<DeckRepair> repairOtherDecks(const Match& match, DeckIndex except, std::uint32_t seed,
                                                       const Task& task = {});

/// edits::repairCards() for all of them, as one edit.
[[nodiscard]] Edit editFor(const Match& match, std::span<const DeckRepair> repairs);

} // namespace bingo
