#pragma once

#include "core/desk/judgement.h"

/// The presses of Bingo! on phones. Whether one still waits follows from the calls and the decisions, so undoing a
/// decision puts it back in the queue.
namespace bingo::desk {

struct WaitingShout {
    SeatToken seat;
    IndexSet cards;
    Judgement judgement;
    /// Its card is complete, so it waits until it is decided. Any other waits only until the next call, and so does one
    /// that is too late a second time.
    bool isUrgent;
};

/// The wins first, then the other urgent ones, each kind by its call.
[[nodiscard]] std::vector<WaitingShout> waitingShouts(const Match& match);

/// The first of those, if it is urgent.
[[nodiscard]] std::optional<WaitingShout> urgentShout(const Match& match);

enum class Fate : std::uint8_t { Waits, Accepted, NoWin };

/// Nothing if the seat has no shout that still stands, or is muted.
[[nodiscard]] std::optional<Fate> fateOfShout(const Seat& seat, const Match& match);

} // namespace bingo::desk
