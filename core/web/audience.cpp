#include "core/web/audience.h"

#include "core/night/words.h"

namespace bingo::web {
namespace {

/// In the order in which they are written, where several wait.
enum Topic : std::uint8_t { RoomTopic, SeatsTopic, BeatTopic };

SharedText shared(std::string text)
{
    return std::make_shared<const std::string>(std::move(text));
}

} // namespace

Audience::Audience(Shelf& shelf, std::function<void()> onChange)
    : m_shelf(shelf)
    , m_onChange(std::move(onChange))
{
}

void Audience::showRoom(const RoomPage& page, const Welcome& welcome)
{
    std::string event = "data: " + jsonOf(page, welcome, m_shelf) + "\n\n";
    if (m_room && *m_room == event)
        return;
    m_room = shared(std::move(event));
    for (const Stream& stream : m_streams)
        stream.exchange->send(RoomTopic, m_room);
}

void Audience::showSeats(std::map<SeatToken, phones::SeatView> views)
{
    const auto before = std::exchange(m_seats, std::move(views));
    const auto hasChanged = [&](const SeatToken& token) {
        const auto old = before.find(token);
        const auto now = m_seats.find(token);
        return old == before.end() || now == m_seats.end() ? (old == before.end()) != (now == m_seats.end())
                                                           : old->second != now->second;
    };
    std::vector<std::shared_ptr<Exchange>> withdrawn;
    for (const Stream& stream : m_streams) {
        if (!stream.link.empty() && !opensAny(stream.link))
            withdrawn.push_back(stream.exchange);
        else if (std::ranges::any_of(stream.link, hasChanged))
            sendSeats(stream);
    }
    for (const auto& exchange : withdrawn)
        exchange->close();
}

void Audience::beat()
{
    // A browser drops an event with no data at all. With no colon, other programs do not take it for the room's.
    const SharedText event = shared("event: beat\ndata\n\n");
    for (const Stream& stream : m_streams)
        stream.exchange->send(BeatTopic, event);
}

bool Audience::opensAny(std::span<const SeatToken> link) const
{
    return std::ranges::any_of(link, [this](const SeatToken& token) { return m_seats.contains(token); });
}

Presence Audience::presence() const
{
    Presence presence{m_streams.size()};
    for (const Stream& stream : m_streams)
        presence.seats.insert(stream.link.begin(), stream.link.end());
    return presence;
}

void Audience::add(const std::shared_ptr<Exchange>& exchange, std::vector<SeatToken> link)
{
    const auto stream = m_streams.insert(m_streams.end(), {exchange, std::move(link)});
    exchange->openStream([this, stream] {
        m_streams.erase(stream);
        m_onChange();
    });
    if (m_room)
        exchange->send(RoomTopic, m_room);
    if (!stream->link.empty())
        sendSeats(*stream);
    m_onChange();
}

void Audience::sendSeats(const Stream& stream)
{
    std::vector<std::string> seats;
    for (const SeatToken& token : stream.link) {
        if (const auto seat = m_seats.find(token); seat != m_seats.end())
            seats.push_back(jsonOf(token, seat->second, m_shelf));
    }
    stream.exchange->send(SeatsTopic, shared("event: seats\ndata: [" + words::joined(seats, ",") + "]\n\n"));
}

} // namespace bingo::web
