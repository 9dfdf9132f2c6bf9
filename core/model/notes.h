#pragma once

#include "core/model/game.h"

#include <map>
#include <optional>
#include <string>

namespace bingo {

/// What a match is for, which decides what the window puts forward.
enum class Job : std::uint8_t { Scored, Night, CheckCards };

/// Which cards must not stay together, besides those that are equivalent.
struct PullRules {
    bool partsSharedWays = false;
    /// Cards may be alike so long as they have different holders, or none.
    bool isPerHolder = false;

    bool operator==(const PullRules&) const = default;
};

/// How a deck is checked, and what came of it. See ticksOf().
struct Check {
    /// Patterns to check under, besides those of the deck's games.
    std::vector<Pattern> added = {};
    /// Of either sort.
    std::vector<Goal> unticked = {};
    PullRules rules = {};
    /// The cards that were taken out of play for it.
    IndexSet pulled = {};

    bool operator==(const Check&) const = default;
};

/// What a night's programme says of a game, besides its details.
struct GameNotes {
    /// Of the interval that follows it; 0 for none.
    int intervalMinutes = 0;
    /// A win within that many calls earns the bonus; 0 for none.
    int bonusCalls = 0;
    std::string bonusPrize = {};
    /// The balls that were called all at once, before it began.
    Calls wild = {};
    /// A stage that is played for at the same time as the one before, as the prizes of tambola are.
    bool isAlongside = false;

    bool operator==(const GameNotes&) const = default;
};

/// What a night is called, and how it is run.
struct Event {
    std::string title = {};
    /// A PNG or JPEG picture in Base64; empty for none.
    std::string logo = {};
    /// No ball is drawn from a column that the pattern does not use.
    bool skipsUnusedColumns = false;

    bool operator==(const Event&) const = default;
};

/// What is known of a match as a whole. Who wins depends on none of it.
struct Notes {
    /// Nothing where nobody has chosen one: see Match::job().
    std::optional<Job> job = std::nullopt;
    /// The cards that have new numbers and have not been printed since. No entry is empty.
    std::map<DeckIndex, IndexSet> toReprint = {};
    /// No entry is empty.
    std::map<DeckIndex, Check> checks = {};
    Event event = {};
    /// The game that the room is playing: see liveGame().
    GameId live = GameId::None;
    /// No entry is empty.
    std::map<GameId, GameNotes> games = {};

    [[nodiscard]] const Check& checkOf(DeckIndex deck) const
    {
        static const Check usual;
        const auto check = checks.find(deck);
        return check == checks.end() ? usual : check->second;
    }

    [[nodiscard]] GameNotes of(const Game& game) const
    {
        const auto notes = games.find(game.id);
        return notes == games.end() ? GameNotes() : notes->second;
    }

    bool operator==(const Notes&) const = default;
};

} // namespace bingo
