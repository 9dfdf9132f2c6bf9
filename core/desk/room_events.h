#pragma once

#include "core/desk/room_page.h"

namespace bingo {

/// Something that has happened in the room.
struct RoomEvent {
    enum class Kind : std::uint8_t { Called, AnswerShown, Other };

    Kind kind;
    /// To be said aloud. Numbers that are called are left to the voice, which may repeat them or give their nicknames.
    std::string words = {};
    Calls numbers = {};

    bool operator==(const RoomEvent&) const = default;
};

/// They follow from the two pages alone, so undo and redo raise them too, and none says more than the room may know.
[[nodiscard]] std::vector<RoomEvent> eventsBetween(const RoomPage& before, const RoomPage& after);

} // namespace bingo
