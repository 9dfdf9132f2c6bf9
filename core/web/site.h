#pragma once

#include "core/web/allowance.h"
#include "core/web/audience.h"

namespace bingo::web {

/// What each path means. All of it runs on the server's thread.
class Site {
public:
    static constexpr std::size_t mostSeatsInLink = 6;

    /// Takes a request to whoever has the match. Each gets one reply, in order.
    using Forward = std::function<void(phones::Request)>;

    Site(Endpoint endpoint, Forward forward, std::function<void()> onPresence);

    /// For every answer.
    [[nodiscard]] static HttpServer::Headers headers();
    /// "/p/…".
    [[nodiscard]] static std::string pathOf(const SeatToken& token);

    /// The path of a picture of the address.
    [[nodiscard]] const std::string& qrCode() const { return m_qrCode; }
    [[nodiscard]] Audience& audience() { return m_audience; }

    void handle(const HttpRequest& request, const std::shared_ptr<Exchange>& exchange);
    /// To the oldest request that has none.
    void reply(const phones::Reply& reply);
    void tick();

private:
    struct Asker {
        std::shared_ptr<Exchange> exchange;
        std::string address;
        Allowance* allowance;
    };

    void get(const HttpRequest& request, const std::shared_ptr<Exchange>& exchange);
    void post(const HttpRequest& request, const std::shared_ptr<Exchange>& exchange);
    [[nodiscard]] HttpResponse page(const std::string& name, int status = 200) const;

    Endpoint m_endpoint;
    Forward m_forward;
    Shelf m_shelf;
    std::string m_qrCode;
    Audience m_audience;
    std::list<Asker> m_askers;

    /// Any try at all, and of those the ones that would do harm in numbers.
    Allowance m_requests{30, std::chrono::seconds(1)};
    Allowance m_joins{10, std::chrono::minutes(5)};
    Allowance m_wrongCodes{10, std::chrono::seconds(10)};
    Allowance m_claims{10, std::chrono::seconds(3)};
};

} // namespace bingo::web
