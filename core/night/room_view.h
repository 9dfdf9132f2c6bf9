#pragma once

#include "core/model/game_number.h"
#include "core/play/claims.h"
#include "core/play/game_state.h"

#include <chrono>

namespace bingo {

/// One whose claim stands accepted.
struct RoomWinner {
    Label label;
    std::string holder = {};
    bool hasBonus = false;
    /// Its part of the prize and the bonus, as far as they are money.
    Money part = 0;
    bool hasWonDraw = false;

    bool operator==(const RoomWinner&) const = default;
};

struct RoomGame {
    PrizeId id = PrizeId::None;
    /// That of its first stage, which names the whole game.
    PrizeId firstStage = PrizeId::None;
    GameNumber number = {};
    std::string name = {};
    Goal goal = {};
    std::string prize = {};
    int bonusCalls = 0;
    std::string bonusPrize = {};
    std::vector<RoomWinner> winners = {};
    /// A claim has been accepted on the latest call.
    bool isJustWon = false;
    /// It is one of several that are played for at the same time.
    bool isPrize = false;

    Currency currency = {};
    /// Of the books, from 0.
    std::optional<std::uint32_t> page = std::nullopt;

    /// It judges no card that has not been claimed. An accepted card is no winner while it is not complete.
    [[nodiscard]] static RoomGame of(const Match& match, PrizeIndex game);

    bool operator==(const RoomGame&) const = default;
};

struct ClaimedCard {
    Label label;
    std::string holder;
    Card card;
    CellSet marks;
    /// Its complete ways, or else its nearest.
    CellSet way;

    bool operator==(const ClaimedCard&) const = default;
};

/// What has been called out.
struct RoomClaim {
    enum class Decision : std::uint8_t { Pending, Accepted, Rejected };

    /// None if numbers were read out from a card that is not known.
    std::vector<ClaimedCard> cards = {};
    NumberSet readOut = {};
    Verdict verdict = Verdict::NoSuchCard;
    NumberSet missing = {};
    Decision decision = Decision::Pending;
    /// What it is for, unless that is simply the live game.
    std::optional<RoomGame> game = std::nullopt;

    /// `checks` has at least one, the best first.
    [[nodiscard]] static RoomClaim of(std::span<const ClaimCheck> checks, const Lineup& lineup, const CallSheet& sheet);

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
    /// As far as a replay has come.
    Calls calls = {};
    bool isDecided = false;

    [[nodiscard]] static RoomScores of(const GameState& state);

    bool operator==(const RoomScores&) const = default;
};

/// All that the room may know, and nothing else.
struct RoomView {
    Screen screen = Screen::Welcome;
    Event event = {};
    RoomGame game = {};

    /// Where several are played for at the same time, all of them; otherwise none.
    std::vector<RoomGame> prizes = {};
    Cage cage = {};
    Calls calls = {};
    /// How many of the first calls are wild numbers.
    std::size_t wildCount = 0;
    NumberSet skipped = {};
    /// A later stage has begun, and has had no call yet.
    bool keepsMarks = false;
    /// The latest call is an item of which the room has only had the clue.
    bool hidesAnswer = false;
    /// Until the next call.
    std::optional<Correction> correction = std::nullopt;

    /// Claims are being checked. New winners are held back meanwhile, to be announced together.
    bool isChecking = false;
    std::optional<RoomClaim> claim = std::nullopt;

    std::chrono::steady_clock::time_point intervalEnd = {};
    std::optional<RoomScores> scores = std::nullopt;
    /// Only on the goodbye screen.
    std::vector<RoomGame> results = {};

    /// The game, or all its prizes.
    [[nodiscard]] std::span<const RoomGame> contests() const { return prizes.empty() ? std::span(&game, 1) : prizes; }
    /// Whether there is a winner on the latest call.
    [[nodiscard]] bool isJustWon() const;
    /// Not while claims are checked, nor when a correction has only made an old win the latest again.
    [[nodiscard]] bool showsWinners() const { return isJustWon() && !isChecking && !correction; }
    /// Whether nothing is left to play for.
    [[nodiscard]] bool isAllWon() const;

    bool operator==(const RoomView&) const = default;
};

} // namespace bingo
