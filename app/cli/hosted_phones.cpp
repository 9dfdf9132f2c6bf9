#include "app/cli/hosted_phones.h"

#include "core/io/text_scanning.h"
#include "core/phones/spare_cards.h"

#include <limits>

namespace bingo::cli {

std::optional<web::Endpoint> endpointIn(std::string_view text)
{
    const std::string_view address = takeUntil(text, ':');
    const auto port = parseWhole(text);
    if (!port || *port > std::numeric_limits<std::uint16_t>::max())
        return std::nullopt;
    return web::Endpoint{std::string(address), static_cast<std::uint16_t>(*port)};
}

HostedPhones::HostedPhones(std::string_view endpoint, Host& host, std::mutex& turn)
    : m_host(host)
    , m_turn(turn)
{
    const Match& match = host.session().match();
    const web::Endpoint wanted = endpointIn(endpoint).value_or(web::Endpoint());
    const web::PhoneServer::Signals ring{[this] {
        const std::scoped_lock lock(m_bellMutex);
        m_hasRung = true;
        m_bell.notify_one();
    }};
    m_server = wanted.port == 0 && match.phones().port != 0 ? web::PhoneServer::onBestPort(wanted.address, match, ring)
                                                            : std::make_unique<web::PhoneServer>(wanted, ring);
    m_links = {m_server->endpoint().url(), [this](const SeatToken& token) { return m_server->linkOf(token); }};

    host.note({edits::serveOn(match, m_server->endpoint().port)});
    if (phones::lacksPlaces(match))
        host.note({edits::addPlaces(match, phones::usualPlaces, systemRandom()()), "Make room for phones",
                   LogKind::Revision, host.game()});
    publish();
    m_clerk = std::jthread([this](const std::stop_token& stop) { takeRequests(stop); });
}

void HostedPhones::publish()
{
    m_server->publish(m_host.session().match(), m_host.game(), m_host.roomPage(), "en");
}

void HostedPhones::takeRequests(const std::stop_token& stop)
{
    const auto waitForBell = [&] {
        std::unique_lock lock(m_bellMutex);
        return m_bell.wait(lock, stop, [this] { return std::exchange(m_hasRung, false); });
    };
    while (waitForBell()) {
        const std::scoped_lock lock(m_turn);
        const std::vector<phones::Request> requests = m_server->takeRequests();
        try {
            std::vector<phones::Reply> replies = m_host.receive(requests);
            publish();
            m_server->answer(std::move(replies));
        } catch (const Error&) {
            m_server->answer(std::vector<phones::Reply>(requests.size(), phones::Refusal::Busy));
        }
    }
}

} // namespace bingo::cli
