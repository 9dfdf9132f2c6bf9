#pragma once

#include "core/model/change.h"
#include "core/model/life.h"

namespace bingo {

/// How a game stands. One without a call has no winner.
struct Result {
    std::vector<Claimant> winners;
    /// Of the same winners.
    std::vector<Label> labels;
    /// The winner's points in a scored game; else the latest call that anyone won on.
    int figure = 0;
    bool isDecidedByClaims = false;
};

/// What an edit does to one game that the match has.
struct GameEffect {
    /// As the match is numbered before the edit.
    PrizeIndex game = 0;
    Life before = Life::Waiting;
    /// Nothing if the game is deleted.
    std::optional<Life> after = std::nullopt;

    /// A game that gets another deck loses all its cards, and gains all of that deck's.
    IndexSet entering = {};
    IndexSet leaving = {};
    /// Cards that stay in play, with other numbers or another rule.
    IndexSet changing = {};

    bool changesCalls = false;
    bool changesClaims = false;
    bool changesGoal = false;
    bool changesHolders = false;
    bool changesNameOrPrize = false;

    /// Before and after, if they differ.
    std::optional<std::pair<Result, Result>> results = std::nullopt;

    [[nodiscard]] bool changesCards() const { return !entering.empty() || !leaving.empty() || !changing.empty(); }
    [[nodiscard]] bool changesPlay() const { return changesCalls || changesClaims; }

    /// Anything but its life.
    [[nodiscard]] bool changesRecord() const
    {
        return !after || changesCards() || changesPlay() || changesGoal || changesHolders || changesNameOrPrize;
    }
};

/// A card's new label and a game's new place in the list change no game.
struct Consequence {
    /// In the order of the games, and only those that it does something to.
    std::vector<GameEffect> games;
    std::size_t addedGames = 0;
};

/// Tries the edit on a copy. Throws an Error if it would be refused.
[[nodiscard]] Consequence consequenceOf(const Match& match, const Edit& edit);

} // namespace bingo
