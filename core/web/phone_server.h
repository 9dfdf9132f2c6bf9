#pragma once

#include "core/web/site.h"

#include <mutex>

namespace bingo::web {

/// Serves the phones of one match. Whoever has the match publishes it after each change, and answers the requests in
/// its own time and on its own thread. No call here waits for a phone.
class PhoneServer {
public:
    /// Called on the server's thread. Each comes again only once what it tells of has been fetched.
    struct Signals {
        std::function<void()> requestsWait;
        std::function<void()> presenceChanged = [] {};
    };

    /// Throws an Error if it cannot listen there.
    PhoneServer(const Endpoint& endpoint, Signals tell, const HttpLimits& limits = {});
    ~PhoneServer();

    /// On the match's own port, or the usual one, or failing that on any.
    [[nodiscard]] static std::unique_ptr<PhoneServer> onBestPort(const std::string& address, const Match& match,
                                                                 const Signals& tell);

    [[nodiscard]] const Endpoint& endpoint() const { return m_http.endpoint(); }
    [[nodiscard]] std::string linkOf(const SeatToken& token) const;

    /// `page` is what the room sees of the game `live`, worded in `language`. Serving begins with the first.
    void publish(const Match& match, PrizeIndex live, RoomPage page, std::string language);

    /// Those that have come since the last time. Each batch needs an answer, in order, once its deed is published.
    [[nodiscard]] std::vector<phones::Request> takeRequests();
    void answer(std::vector<phones::Reply> replies);

    /// Tells `take` on the server's thread.
    void fetchPresence(std::function<void(Presence)> take);

private:
    struct News {
        Match match;
        PrizeIndex live;
        RoomPage page;
        std::string language;
    };

    void spreadNews();
    void queue(phones::Request request);

    Signals m_tell;
    HttpServer m_http;
    Site m_site;
    bool m_hasStarted = false;
    /// Only on the server's thread.
    bool m_hasToldOfPresence = false;

    std::mutex m_mutex;
    std::optional<News> m_news;
    std::vector<phones::Request> m_requests;
};

} // namespace bingo::web

namespace bingo::edits {

/// What a match must store to be served: its key, and the port that its links have. Empty if it has both.
[[nodiscard]] Edit serveOn(const Match& match, std::uint16_t port);

} // namespace bingo::edits
