#pragma once

#include "core/edit/objections.h"
#include "core/night/house_options.h"
#include "core/random/random.h"

#include <chrono>

namespace bingo::desk {

/// These name balls as they are typed: "17", "B4 I20", "otter".
struct Call {
    std::string typed;
};
struct Draw {};
struct CallWild {
    Wild wild;
};
struct TakeBack {
    /// Empty for the last call.
    std::string typed = {};
};
struct Correct {
    std::string wrong;
    std::string right;
};
struct ClearCalls {};
/// That of the latest call, or once that is shown, of all the others.
struct ShowAnswer {};

/// Waits to hear whose claim it is.
struct OpenCheck {
    /// What stood in the entry.
    std::string typed = {};
};
/// A card, a book or a name. With no cards, the numbers that are read out.
struct Check {
    std::string claimant;
};
struct CheckCard {
    CardIndex card;
};
/// A press of Bingo! that waits in the queue.
struct CheckShout {
    SeatToken seat;
};
/// Says which prize the claims of this check are for.
struct CheckFor {
    PrizeIndex prize;
};
struct Accept {
    /// Of one who has read numbers out.
    std::string name = {};
};
struct Reject {
    std::string name = {};
};
struct Withdraw {
    PrizeIndex prize;
    std::size_t claim;
};
/// Leaves the claim undecided, and ends the check unless one has been accepted.
struct DropClaim {};
struct Announce {};
struct DrawLots {};

/// To the next stage, game or screen.
struct Next {};
/// Takes a rejected claim, the winners or another screen away, and goes on where the night stood.
struct CarryOn {};
struct MakeLive {
    PrizeIndex prize;
};
struct ShowScreen {
    Screen screen;
    /// Of an interval, unless one is still running.
    std::chrono::minutes interval = {};
};
struct StartInterval {
    std::chrono::minutes length;
};
/// Until the night carries on, a call only ticks its ball off.
struct CheckCage {};
/// These change nothing but what the caller looks at.
struct LookAtLive {};
struct SeeResults {};
struct SeeTakings {};

/// An edit from elsewhere, or an undo or redo, which must not touch a payout unasked.
struct Apply {
    Edit edit;
    Direction direction = Direction::Do;
    /// Of an edit from elsewhere, for the log.
    std::string name = {};
};

struct Answer {
    std::string id;
};

using Command =
    std::variant<Call, Draw, CallWild, TakeBack, Correct, ClearCalls, ShowAnswer, OpenCheck, Check, CheckCard,
                 CheckShout, CheckFor, Accept, Reject, Withdraw, DropClaim, Announce, DrawLots, Next, CarryOn, MakeLive,
                 ShowScreen, StartInterval, CheckCage, LookAtLive, SeeResults, SeeTakings, Apply, Answer>;

/// What the desk is told besides the match.
struct Situation {
    /// The game that the caller is looking at. Outside a night, that is the one that is played.
    PrizeIndex shown = 0;
    std::chrono::sys_seconds now = {};
    RandomSource random = {};
};

} // namespace bingo::desk
