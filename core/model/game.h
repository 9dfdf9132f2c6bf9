#pragma once

#include "core/model/deck.h"
#include "core/model/holders.h"
#include "core/model/index_set.h"
#include "core/model/pattern.h"

#include <algorithm>
#include <variant>

namespace bingo {

/// Positions in a match, from 0.
using DeckIndex = std::size_t;
using GameIndex = std::size_t;

/// Names a game for good, wherever it moves in its match.
enum class GameId : std::int64_t { None = 0 }; // NOLINT(performance-enum-size): ids count up from None.

struct HighestScore {
    bool operator==(const HighestScore&) const = default;
};

using Goal = std::variant<HighestScore, Pattern>;

/// Which of a deck's cards a game is played with.
struct CardSelection {
    IndexSet inPlay = {};
    /// Indices into Deck::replacements(). Of several for one card, the last counts.
    IndexSet replacements = {};
    /// Nothing where the deck's own holders apply.
    std::optional<Holders> holders = std::nullopt;
    /// Of a deck in books, the page that is played, from 0.
    std::uint32_t page = 0;
    bool operator==(const CardSelection&) const = default;
};

/// What the programme says of a game.
struct GameDetails {
    std::string name = {};
    std::string prize = {};
    /// The game starts from the calls of the one before, and follows any correction to them.
    bool continuesPrevious = false;
    /// The window changes nothing in a finished game unasked.
    bool finished = false;
    bool operator==(const GameDetails&) const = default;
};

/// A card of the deck, or the name given for a card that the deck does not know.
using Claimant = std::variant<CardIndex, Label>;

/// The coordinator's decision on a shout of "Bingo".
struct Claim {
    Claimant claimant;
    /// How many calls had been made.
    int call = 0;
    bool accepted = false;
    /// The latest ball at the time, and whether the card was complete then. Not every claim has recorded them.
    std::optional<Ball> ball = std::nullopt;
    std::optional<bool> wasComplete = std::nullopt;
    bool operator==(const Claim&) const = default;
};

/// The facts of one game. Scores and winners are derived from them: see GameState.
struct Game {
    GameId id = GameId::None;
    DeckIndex deck = 0;
    CardSelection cards = {};
    Goal goal = {};
    GameDetails details = {};
    /// Without those that it takes over from the game before: see Match::callsOf().
    Calls calls = {};
    std::vector<Claim> claims = {};
    /// Made only to show players who joined after a script's last game. See Match::reportedGameCount().
    bool provisional = false;

    /// Null for a scored game.
    [[nodiscard]] const Pattern* pattern() const { return std::get_if<Pattern>(&goal); }

    [[nodiscard]] bool hasAccepted(CardIndex card) const
    {
        return std::ranges::any_of(
            claims, [card](const Claim& claim) { return claim.accepted && claim.claimant == Claimant(card); });
    }

    bool operator==(const Game&) const = default;
};

} // namespace bingo
