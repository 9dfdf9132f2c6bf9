#include "core/web/phone_server.h"

#include "core/phones/codes.h"

namespace bingo::web {

PhoneServer::PhoneServer(const Endpoint& endpoint, Signals tell, const HttpLimits& limits)
    : m_tell(std::move(tell))
    , m_http(endpoint, limits, Site::headers())
    , m_site(
          m_http.endpoint(), [this](phones::Request request) { queue(std::move(request)); },
          [this] {
              if (!std::exchange(m_hasToldOfPresence, true))
                  m_tell.presenceChanged();
          })
{
}

PhoneServer::~PhoneServer()
{
    m_http.stop();
}

std::unique_ptr<PhoneServer> PhoneServer::onBestPort(const std::string& address, const Match& match,
                                                     const Signals& tell)
{
    // Easy to type, and the same next week, so that a printed sign stays good.
    constexpr std::uint16_t usualPort = 7575;
    try {
        return std::make_unique<PhoneServer>(
            Endpoint{address, match.phones().port != 0 ? match.phones().port : usualPort}, tell);
    } catch (const PortIsTaken&) {
        return std::make_unique<PhoneServer>(Endpoint{address}, tell);
    }
}

std::string PhoneServer::linkOf(const SeatToken& token) const
{
    return "http://" + endpoint().text() + Site::pathOf(token);
}

void PhoneServer::publish(const Match& match, PrizeIndex live, RoomPage page, std::string language)
{
    News news{match, live, std::move(page), std::move(language)};
    {
        const std::scoped_lock lock(m_mutex);
        m_news = std::move(news);
    }
    if (std::exchange(m_hasStarted, true))
        return m_http.post([this] { spreadNews(); });

    // Before the first request, or a phone that comes back after a restart would be told that its link is gone.
    spreadNews();
    constexpr std::chrono::seconds beat(5);
    m_http.start([this](const HttpRequest& request, const auto& exchange) { m_site.handle(request, exchange); }, beat,
                 [this] { m_site.tick(); });
}

std::vector<phones::Request> PhoneServer::takeRequests()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_requests, {});
}

void PhoneServer::answer(std::vector<phones::Reply> replies)
{
    m_http.post([this, replies = std::move(replies)] {
        for (const phones::Reply& reply : replies)
            m_site.reply(reply);
    });
}

void PhoneServer::fetchPresence(std::function<void(Presence)> take)
{
    m_http.post([this, take = std::move(take)] {
        m_hasToldOfPresence = false;
        take(m_site.audience().presence());
    });
}

/// The one place on the server's thread that sees the match. It is here so that a call costs the caller only a copy.
void PhoneServer::spreadNews()
{
    std::unique_lock lock(m_mutex);
    const std::optional<News> news = std::exchange(m_news, std::nullopt);
    lock.unlock();
    if (!news)
        return;
    const auto& [match, live, page, language] = *news;
    const Phones& phones = match.phones();
    const bool takesClaims = match.job() == Job::Night && match.prize(live).pattern() != nullptr;
    m_site.audience().showRoom(page, {endpoint().url(), m_site.qrCode(), phones.wifi, phones::admissionOf(match),
                                      takesClaims, phones.marksItself, language});
    m_site.audience().showSeats(phones::seatViewsOf(match, live));
}

void PhoneServer::queue(phones::Request request)
{
    std::unique_lock lock(m_mutex);
    m_requests.push_back(std::move(request));
    const bool isFirst = m_requests.size() == 1;
    lock.unlock();
    if (isFirst)
        m_tell.requestsWait();
}

} // namespace bingo::web

namespace bingo {

Edit edits::serveOn(const Match& match, std::uint16_t port)
{
    Phones phones = edited(match, makeCodeKey(match)).phones();
    phones.port = port;
    return phones != match.phones() ? Edit{change::SetPhones{std::move(phones)}} : Edit();
}

} // namespace bingo
