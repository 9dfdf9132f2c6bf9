#pragma once

#include "core/night/room_view.h"

#include <variant>

namespace bingo {

/// What happens in the room. Undo and redo raise them too.
namespace event {

struct GameStarted {};
struct StageStarted {};
struct Called {
    Calls balls;
};
struct WildsCalled {};
struct Corrected {
    Correction correction;
};
/// Several balls have given way to others.
struct StartedAgain {};
struct ClaimRejected {};
struct Won {};
/// After a clue.
struct AnswerShown {};

} // namespace event

using RoomEvent =
    std::variant<event::GameStarted, event::StageStarted, event::Called, event::WildsCalled, event::Corrected,
                 event::StartedAgain, event::ClaimRejected, event::Won, event::AnswerShown>;
using RoomEvents = std::vector<RoomEvent>;

/// Keeps the room's view in step with the live game. Each step returns what has happened by it.
class Room {
public:
    using Clock = std::chrono::steady_clock;

    /// On the welcome screen if it is a night that has not begun.
    Room(const Match& match, PrizeIndex live);

    [[nodiscard]] const RoomView& view() const { return m_view; }

    /// A call or another game brings up the game's screen, and ends a check.
    RoomEvents follow(const Match& match, PrizeIndex live);

    RoomEvents show(Screen screen, const Match& match, PrizeIndex live);
    RoomEvents showAnswer();
    /// The caller of this has judged the live game already, which takes long with many cards.
    void showScores(std::optional<RoomScores> scores) { m_view.scores = std::move(scores); }
    void endIntervalAt(Clock::time_point end) { m_view.intervalEnd = end; }

    /// With no claim, the room is only told that one is being checked.
    RoomEvents check(std::optional<RoomClaim> claim);
    RoomEvents endCheck(const Match& match, PrizeIndex live);

private:
    /// `next` holds all but what the match says.
    RoomEvents update(RoomView next, const Match& match, PrizeIndex live);

    RoomView m_view;
    Screen m_screenBeforeCheck = Screen::Game;
};

} // namespace bingo
