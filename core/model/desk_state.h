#pragma once

#include "core/model/game.h"

#include <chrono>

namespace bingo {

enum class Screen : std::uint8_t { Welcome, Game, Interval, Goodbye };

/// A claim that the room is looking at.
struct ShownClaim {
    enum class Decision : std::uint8_t { Pending, Accepted, Rejected };

    /// All those of whoever claims. None if numbers are read out from a card that is not known.
    IndexSet cards = {};
    NumberSet readOut = {};
    Decision decision = Decision::Pending;
    /// The one that it was decided for.
    PrizeId prize = PrizeId::None;

    bool operator==(const ShownClaim&) const = default;
};

/// Balls that were taken back, and any that took their place.
struct Correction {
    Calls wrong = {};
    Calls right = {};

    bool operator==(const Correction&) const = default;
};

/// What the caller's desk is doing.
namespace phase {

struct Welcome {
    /// While the cage is being checked, the balls that have been found.
    std::optional<NumberSet> ticked = std::nullopt;
    bool operator==(const Welcome&) const = default;
};

struct Calling {
    bool operator==(const Calling&) const = default;
};

/// The accepted claims wait here, to be announced together.
struct Checking {
    /// The screen to go back to.
    Screen from = Screen::Game;
    /// None unless the caller has said which prize the claims are for.
    PrizeId prize = PrizeId::None;
    /// Nothing while the desk waits to hear whose claim it is.
    std::optional<ShownClaim> claim = std::nullopt;
    bool operator==(const Checking&) const = default;
};

/// The room sees the winners of these prizes.
struct Won {
    Screen from = Screen::Game;
    std::vector<PrizeId> prizes = {};
    bool operator==(const Won&) const = default;
};

struct Interval {
    bool operator==(const Interval&) const = default;
};

struct Goodbye {
    bool operator==(const Goodbye&) const = default;
};

} // namespace phase

using Phase =
    std::variant<phase::Welcome, phase::Calling, phase::Checking, phase::Won, phase::Interval, phase::Goodbye>;

/// As files and the command line spell them, in the order of Phase.
inline constexpr std::array<std::string_view, 6> phaseNames{"welcome", "calling",  "checking",
                                                            "won",     "interval", "goodbye"};

/// Where a night stands. It is stored with the match, so that a restart resumes there. Any other match is always
/// calling, in the game on show, and keeps here only what its room was last told.
struct DeskState {
    /// A prize of the stage that the room is playing. None stands for the first.
    PrizeId live = PrizeId::None;
    Phase phase = {};

    /// The room sees these until the next call.
    std::optional<Correction> correction = std::nullopt;
    std::optional<ShownClaim> rejected = std::nullopt;
    /// Calls that the room has not been shown: the latest if it has had only the clue, and any song until the caller
    /// shows it.
    NumberSet hidden = {};

    /// The caller has taken to typing or clicking the balls, so a stray Enter must not draw one.
    bool isCalledByHand = false;
    /// Outlasts a glance at another screen.
    std::chrono::sys_seconds intervalEnd = {};

    template <typename One>
    [[nodiscard]] bool is() const
    {
        return std::holds_alternative<One>(phase);
    }

    bool operator==(const DeskState&) const = default;
};

} // namespace bingo
