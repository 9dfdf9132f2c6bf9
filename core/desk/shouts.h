#pragma once

#include "core/desk/judgement.h"

/// The presses of Bingo! on phones. Whether one still waits follows from the calls and the decisions, so undoing a
/// decision puts it back in the queue.
namespace bingo::desk {

struct WaitingShout {
    SeatToken seat;
    IndexSet cards;
    Judgement judgement;
};

/// The wins first, each kind by its call. A win waits until it is decided, and any other only until the next call.
[[nodiscard]] std::vector<WaitingShout> waitingShouts(const Match& match);

/// The first of those, if it could be accepted.
[[nodiscard]] std::optional<WaitingShout> waitingWin(const Match& match);

enum class Fate : std::uint8_t { Waits, Accepted, NoWin };

/// Nothing if the seat has no shout, or the call that it arrived on has been taken back.
[[nodiscard]] std::optional<Fate> fateOfShout(const Seat& seat, const Match& match);

} // namespace bingo::desk
