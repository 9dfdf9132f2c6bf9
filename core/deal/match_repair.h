#pragma once

#include "core/model/change.h"
#include "core/model/task.h"

namespace bingo {

class Inspection;

/// What mending one deck of a match comes to.
struct DeckRepair {
    /// A game that uses the deck. The replacements apply from there on.
    PrizeIndex game = 0;
    std::vector<Replacement> replacements = {};
    /// Why the deck could not be mended; empty if it could.
    std::string failure = {};
};

/// Each deck takes a step of the edit that visits every game, so past this the wait would be too long.
inline constexpr std::size_t mostDecksMendedAtOnce = 2000;

/// repairSharedWays() for each deck but `except`, under its own games' patterns. Clean decks are left out.
[[nodiscard]] std::vector<DeckRepair> repairOtherDecks(const Match& match, DeckIndex except, std::uint32_t seed,
                                                       const Task& task = {});

/// Replaces the cards in each deck's waiting games, and adds such a game where there is none.
[[nodiscard]] Edit editFor(const Match& match, std::span<const DeckRepair> repairs);

struct RepairRequest {
    /// The game whose cards in play are to be mended, under `goal`, which need not be its own.
    PrizeIndex game = 0;
    Goal goal = {};
    /// If `goal` is a pattern: those under which no way may be shared.
    std::vector<Pattern> patterns = {};
    bool includesOtherDecks = false;
    std::uint32_t seed = 0;
};

struct RepairPlan {
    /// For every waiting game of their decks. Empty if no card needs replacing.
    std::vector<DeckRepair> repairs = {};
    /// Why only the cards that are equivalent under the goal are replaced; empty if the whole request is met.
    std::string shortfall = {};

    [[nodiscard]] std::size_t cardCount() const;
};

/// New cards for just those of the pull list, for every waiting game of the deck. `inspection` is of the cards of
/// `game`. Throws NoCleanDeck.
[[nodiscard]] DeckRepair repairPulled(const Match& match, PrizeIndex game, const Inspection& inspection,
                                      std::uint32_t seed, const Task& task = {});

/// Starts from the faces that the waiting games have. Throws NoCleanDeck if not even the weaker repair can be made.
[[nodiscard]] RepairPlan planRepair(const Match& match, const RepairRequest& request, const Task& task = {});

} // namespace bingo
