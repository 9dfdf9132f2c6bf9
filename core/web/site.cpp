#include "core/web/site.h"

#include "core/io/text_scanning.h"
#include "core/web/qr_code.h"

#include <fmt/core.h>

namespace bingo::web {
namespace {

constexpr std::string_view linkLead = "/p/";

/// "/p/A.B/events" has the seats A and B, and the rest "events".
struct LinkPath {
    explicit LinkPath(std::string_view path)
    {
        if (!path.starts_with(linkLead))
            return;
        rest = path.substr(linkLead.size());
        for (std::string_view tokens = takeUntil(rest, '/'); !tokens.empty() && seats.size() < Site::mostSeatsInLink;)
            seats.emplace_back(takeUntil(tokens, '.'));
    }

    std::vector<SeatToken> seats;
    std::string_view rest;
};

HttpResponse answer(int status, std::string_view key, std::string_view value)
{
    return {status, "application/json",
            std::make_shared<const std::string>(fmt::format(R"({{"{}":"{}"}})", key, value))};
}

HttpResponse notice(int status, std::string text)
{
    return {.status = status, .body = std::make_shared<const std::string>(std::move(text) + '\n')};
}

} // namespace

Site::Site(Endpoint endpoint, Forward forward, std::function<void()> onPresence)
    : m_endpoint(std::move(endpoint))
    , m_forward(std::move(forward))
    , m_qrCode(m_shelf.addDrawing(QrCode(m_endpoint.url()).svg()))
    , m_audience(m_shelf, std::move(onPresence))
{
}

HttpServer::Headers Site::headers()
{
    return {{"Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
                                        "connect-src 'self'; base-uri 'none'; form-action 'none'; "
                                        "frame-ancestors 'none'"},
            {"Cross-Origin-Resource-Policy", "same-origin"},
            {"Referrer-Policy", "same-origin"},
            {"X-Content-Type-Options", "nosniff"}};
}

std::string Site::pathOf(const SeatToken& token)
{
    return std::string(linkLead) + token;
}

void Site::handle(const HttpRequest& request, const std::shared_ptr<Exchange>& exchange)
{
    // Another site's page could otherwise reach this one, under a name of its own or by a form.
    constexpr std::uint16_t unwrittenPort = 80;
    const std::string host = m_endpoint.port == unwrittenPort ? m_endpoint.address : m_endpoint.text();
    if (request.host != host || (!request.origin.empty() && request.origin != "http://" + host))
        exchange->respond(notice(403, m_endpoint.url()));
    else if (request.method == "GET" || request.method == "HEAD")
        get(request, exchange);
    else if (request.method == "POST")
        post(request, exchange);
    else
        exchange->respond({405});
}

void Site::get(const HttpRequest& request, const std::shared_ptr<Exchange>& exchange)
{
    const LinkPath link(request.path);
    const bool isOpen = m_audience.opensAny(link.seats);
    if (request.method == "GET" && (request.path == "/events" || (isOpen && link.rest == "events")))
        m_audience.add(exchange, link.seats);
    else if (request.path == "/" || request.path == "/board")
        exchange->respond(page(request.path == "/" ? "join" : "board"));
    else if (!link.seats.empty() && link.rest.empty())
        exchange->respond(page("player", isOpen ? 200 : 404));
    else
        exchange->respond(m_shelf.find(request.path).value_or(notice(404, m_endpoint.url())));
}

void Site::post(const HttpRequest& request, const std::shared_ptr<Exchange>& exchange)
{
    const auto forward = [&](Allowance& allowance, phones::Request asked) {
        if (!m_requests.take(request.client) || !allowance.take(request.client))
            return exchange->respond(answer(429, "refusal", "tooOften"));
        m_askers.push_back({exchange, request.client, &allowance});
        m_forward(std::move(asked));
    };
    if (const LinkPath link(request.path); link.rest == "bingo" && m_audience.opensAny(link.seats))
        forward(m_claims, phones::PressBingo{link.seats});
    else if (request.path == "/join" || link.rest == "join")
        forward(m_joins, phones::Join{request.body, link.seats});
    else if (request.path == "/code")
        forward(m_wrongCodes, phones::EnterCode{request.body});
    else
        exchange->respond(answer(404, "refusal", "withdrawn"));
}

void Site::reply(const phones::Reply& reply)
{
    const Asker asker = std::move(m_askers.front());
    m_askers.pop_front();
    const auto* token = std::get_if<SeatToken>(&reply);
    const bool wasWrongCode = reply == phones::Reply(phones::Refusal::WrongCode);
    if (asker.allowance == &m_wrongCodes ? !wasWrongCode : token == nullptr)
        asker.allowance->giveBack(asker.address);

    if (token != nullptr)
        asker.exchange->respond(answer(200, "seat", *token));
    else
        asker.exchange->respond(answer(
            409, "refusal", phones::refusalNames.at(static_cast<std::size_t>(std::get<phones::Refusal>(reply)))));
}

void Site::tick()
{
    m_audience.beat();
    for (Allowance* allowance : {&m_requests, &m_joins, &m_wrongCodes, &m_claims})
        allowance->tidy();
}

HttpResponse Site::page(const std::string& name, int status) const
{
    HttpResponse response = m_shelf.find("/web/" + name + ".html").value_or(HttpResponse());
    response.status = status;
    return response;
}

} // namespace bingo::web
