#pragma once

#include "core/web/page_json.h"

#include <list>
#include <set>

namespace bingo::web {

/// Who is connected.
struct Presence {
    /// Any page that is open: a player's, the board, or that for joining.
    std::size_t phones = 0;
    /// Once for each page that has it.
    std::multiset<SeatToken> seats = {};
};

/// The open streams of events, and the latest that each is to know. It never has the match, so it can give away no
/// more than the RoomPage and a link's own cards.
class Audience {
public:
    /// `onChange` is told whenever somebody comes or goes.
    Audience(Shelf& shelf, std::function<void()> onChange);

    void showRoom(const RoomPage& page, const Welcome& welcome);
    /// Ends the streams of the links that no longer work.
    void showSeats(std::map<SeatToken, phones::SeatView> views);
    /// Lets the pages tell a quiet game from a lost connection.
    void beat();

    [[nodiscard]] bool opensAny(std::span<const SeatToken> link) const;
    [[nodiscard]] Presence presence() const;

    /// With an empty `link` it gets only the room.
    void add(const std::shared_ptr<Exchange>& exchange, std::vector<SeatToken> link);

private:
    struct Stream {
        std::shared_ptr<Exchange> exchange;
        std::vector<SeatToken> link;
    };

    void sendSeats(const Stream& stream);

    Shelf& m_shelf;
    std::function<void()> m_onChange;
    SharedText m_room;
    std::map<SeatToken, phones::SeatView> m_seats;
    std::list<Stream> m_streams;
};

} // namespace bingo::web
