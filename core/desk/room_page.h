#pragma once

#include "core/play/game_state.h"

namespace bingo {

struct ClaimedCard {
    std::string title;
    std::string holder;
    Card card;
    CellSet marks;
    /// Its complete ways, or else its nearest.
    CellSet way;

    bool operator==(const ClaimedCard&) const = default;
};

/// What has been called out.
struct RoomClaim {
    /// None if numbers were read out from a card that is not known.
    std::vector<ClaimedCard> cards = {};
    /// Of those cards. Their marks show which of their items have been called.
    Cage cage = {};
    std::string claimant = {};
    std::string verdict = {};
    ShownClaim::Decision decision = ShownClaim::Decision::Pending;

    bool operator==(const RoomClaim&) const = default;
};

/// How a scored game stands. Its cards are public.
struct RoomScores {
    struct Player {
        std::string name;
        /// From 1.
        std::size_t position;
        int points;
        Hand hand;
        bool isLeading;

        bool operator==(const Player&) const = default;
    };
    static constexpr std::size_t mostListed = 8;

    /// The best first.
    std::vector<Player> players = {};
    /// "Linda leads with 2 points".
    std::string result = {};
    bool isDecided = false;

    bool operator==(const RoomScores&) const = default;
};

/// Two lines of text.
struct RoomText {
    std::string heading = {};
    std::string text = {};

    [[nodiscard]] bool empty() const { return heading.empty(); }

    bool operator==(const RoomText&) const = default;
};

/// All that the room may know, already worded. It has no hidden answer, and in a pattern game no card but one that is
/// being checked or has won, so whatever shows it can give none away.
struct RoomPage {
    struct Stakes {
        std::string text;
        bool isWon;

        bool operator==(const Stakes&) const = default;
    };
    enum class Notice : std::uint8_t { None, Correction, Check, KeepMarks, WildNumbers, NewCard };

    Screen screen = Screen::Welcome;
    Event event = {};

    /// Of the first prize of the live game, and of its live stage.
    PrizeId game = PrizeId::None;
    PrizeId stage = PrizeId::None;
    /// Of the live stage, or of the prize that a claim or a late win is for.
    std::string title = {};
    std::string stakes = {};
    std::string bonus = {};
    Goal goal = {};
    /// Where several prizes are played for at the same time, all of them; otherwise none.
    std::vector<Stakes> prizes = {};

    /// Without any items, which are the answers.
    Cage cage = {};
    bool hasItems = false;
    /// Those that have been revealed, and for a deck of items what each stands for.
    Calls calls = {};
    std::vector<Item> items = {};
    /// Of the latest call, if its answer is hidden.
    std::string clue = {};
    /// How many calls are hidden: that one, and any songs before it.
    std::size_t hiddenCount = 0;
    /// How many of the first calls are wild numbers.
    std::size_t wildCount = 0;
    std::string callCount = {};
    NumberSet skipped = {};
    /// Those that a correction has just taken back.
    NumberSet struckOut = {};

    /// It stands beside the ball, in place of the last few.
    Notice noticeKind = Notice::None;
    RoomText notice = {};
    std::optional<RoomClaim> claim = std::nullopt;
    /// The cheer, and who has won what.
    RoomText winners = {};
    /// How many payouts and draws it has been told of tonight.
    std::size_t winsTold = 0;
    std::optional<RoomScores> scores = std::nullopt;

    /// On the welcome and interval screens, what is played next; empty if nothing is.
    std::string upcoming = {};
    std::chrono::sys_seconds intervalEnd = {};
    /// On the goodbye screen.
    std::vector<RoomText> results = {};

    /// All of it in a few sentences, for one who cannot see it.
    [[nodiscard]] std::string summary() const;

    bool operator==(const RoomPage&) const = default;
};

[[nodiscard]] RoomClaim roomClaimOf(const ShownClaim& shown, const Match& match);

/// Outside a night, the room sees the game that is `shown`. A scored game needs its `state`, whose calls it follows.
[[nodiscard]] RoomPage roomPageOf(const Match& match, PrizeIndex shown, const GameState* state = nullptr);

} // namespace bingo
