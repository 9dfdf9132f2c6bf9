#pragma once

#include "core/model/award.h"
#include "core/model/deck.h"
#include "core/model/holders.h"
#include "core/model/index_set.h"
#include "core/model/pattern.h"

#include <algorithm>
#include <variant>

namespace bingo {

/// A position among a match's decks, from 0.
using DeckIndex = std::size_t;

/// A position among all the prizes of a match, from 0. Most games have one stage with one prize, so the list of games
/// and the command line count each prize as a game, and so do many names in the code.
using PrizeIndex = std::size_t;

/// Names a prize for good, wherever it moves in its match.
enum class PrizeId : std::int64_t { None = 0 }; // NOLINT(performance-enum-size): ids count up from None.

struct HighestScore {
    bool operator==(const HighestScore&) const = default;
};

using Goal = std::variant<HighestScore, Pattern>;

/// Which of a deck's cards a stage is played with.
struct CardSelection {
    IndexSet inPlay = {};
    /// Indices into Deck::replacements(). Of several for one card, the last counts.
    IndexSet replacements = {};
    Holders holders = {};
    /// Of a deck in books, the page that is played, from 0.
    std::uint32_t page = 0;
    bool operator==(const CardSelection&) const = default;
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

/// One thing to play for. Scores and winners are derived from the facts: see GameState.
struct Prize {
    PrizeId id = PrizeId::None;
    std::string name = {};
    Goal goal = {};
    Award award = {};
    Bonus bonus = {};
    std::vector<Claim> claims = {};

    /// The window changes nothing in a finished prize unasked.
    bool finished = false;

    /// Null for a scored game.
    [[nodiscard]] const Pattern* pattern() const { return std::get_if<Pattern>(&goal); }

    [[nodiscard]] bool hasAccepted(const Claimant& claimant) const
    {
        return std::ranges::any_of(claims,
                                   [&](const Claim& claim) { return claim.accepted && claim.claimant == claimant; });
    }

    bool operator==(const Prize&) const = default;
};

/// Prizes that are played for at the same time. The marks of the earlier stages stay.
struct Stage {
    CardSelection cards = {};
    /// How many calls its game had when it began; nothing until then. A first stage begins with its game.
    std::optional<std::size_t> startsAt = std::nullopt;
    /// Of the interval that follows it; 0 for none.
    int intervalMinutes = 0;
    std::vector<Prize> prizes = {};

    bool operator==(const Stage&) const = default;
};

/// One list of calls, and all that is played for with it.
struct Game {
    DeckIndex deck = 0;
    Calls calls = {};
    /// The balls that were called all at once, before it began.
    Calls wild = {};
    std::vector<Stage> stages = {};

    /// Made only to show players who joined after a script's last game. See Match::reportedPrizeCount().
    bool provisional = false;
    GivenClues clues = {};

    /// A game of one stage with one prize.
    [[nodiscard]] static Game simple(DeckIndex deck, CardSelection cards, Goal goal = {}, Calls calls = {});

    [[nodiscard]] const Prize& firstPrize() const { return stages.front().prizes.front(); }
    [[nodiscard]] Prize& firstPrize() { return stages.front().prizes.front(); }

    /// The calls that count in a stage: those up to the start of the next.
    [[nodiscard]] std::span<const Ball> callsIn(std::size_t stage) const;

    /// Lets that stage, and any before it, begin now unless it has begun.
    void start(std::size_t stage);

    /// Throws an Error that names what does not fit together, or does not fit the deck.
    void check(const Deck& cards) const;

    bool operator==(const Game&) const = default;
};

} // namespace bingo
