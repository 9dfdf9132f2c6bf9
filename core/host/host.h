#pragma once

#include "core/desk/desk.h"
#include "core/desk/room_page.h"
#include "core/phones/reception.h"
#include "core/store/session.h"

namespace bingo {

/// The desk of an open match, with its undo steps, for a caller who has no window.
class Host {
public:
    Host(Session session, RandomSource random);

    [[nodiscard]] const Session& session() const { return m_session; }
    [[nodiscard]] const desk::Desk& desk() const { return m_desk; }

    /// The game that calls go to. Outside a night, the one that is running, or else the next.
    [[nodiscard]] PrizeIndex game() const;

    /// These store what they do, and return a remark on it. They throw an Error, and change nothing, if refused.
    std::string send(const desk::Command& command);
    std::string undo() { return flip(Direction::Undo); }
    std::string redo() { return flip(Direction::Redo); }

    /// Stores what is no step of the caller's, and so is never undone.
    void note(const desk::Deed& deed);
    /// The same for what phones ask.
    [[nodiscard]] std::vector<phones::Reply> receive(std::span<const phones::Request> requests);

    /// What the room sees.
    [[nodiscard]] RoomPage roomPage() const;

private:
    /// Holds whichever of an edit and its inverse comes next.
    struct Done {
        Edit edit;
        std::string name;
        PrizeIndex game;
        /// As they were when the edit was worked out.
        std::shared_ptr<const PhoneSeats> seats;
    };

    std::string flip(Direction direction);
    std::string storeFlip(const Edit& edit, Direction direction);

    Session m_session;
    RandomSource m_random;
    desk::Desk m_desk;
    std::vector<Done> m_undos;
    std::vector<Done> m_redos;
};

} // namespace bingo
