#pragma once

#include "core/platform/error.h"

#include <chrono>
#include <functional>
#include <memory>
#include <vector>

namespace bingo::web {

struct Endpoint {
    /// Numeric, and of IPv4.
    std::string address;
    std::uint16_t port = 0;

    /// "192.168.1.20:7575".
    [[nodiscard]] std::string text() const { return address + ':' + std::to_string(port); }
    [[nodiscard]] std::string url() const { return "http://" + text() + '/'; }
};

class PortIsTaken : public Error {
public:
    using Error::Error;
};

struct HttpLimits {
    std::size_t connections = 4'000;
    /// Programs on this computer, such as a stream's, are not held to it.
    std::size_t connectionsOfAddress = 32;
    std::uint32_t headerBytes = 8'192;
    std::uint32_t bodyBytes = 1'024;
    /// For a whole request to arrive, however it trickles.
    std::chrono::milliseconds request = std::chrono::seconds(10);
    /// For a whole answer, or one event, to be made and taken.
    std::chrono::milliseconds answer = std::chrono::seconds(30);
};

struct HttpRequest {
    std::string method;
    /// Without its query.
    std::string path;
    std::string host;
    std::string origin;
    std::string body;
    /// The address that it came from.
    std::string client;
};

/// Many connections send the same.
using SharedText = std::shared_ptr<const std::string>;

struct HttpResponse {
    int status = 200;
    std::string_view type = "text/plain; charset=utf-8";
    SharedText body = std::make_shared<const std::string>();
    /// Its address is never that of anything else, so a browser may keep it.
    bool isLasting = false;
};

/// The way back to whoever made a request. It is used on the server's thread, and does nothing once they have gone.
class Exchange {
public:
    virtual ~Exchange() = default;

    virtual void respond(HttpResponse response) = 0;

    /// Answers with server-sent events instead, until either side closes.
    virtual void openStream(std::function<void()> onEnd) = 0;
    /// Takes the place of any of that topic that is still waiting, so a slow client costs no memory and gets the
    /// latest.
    virtual void send(int topic, SharedText event) = 0;
    virtual void close() = 0;
};

/// HTTP on one address, on a thread of its own. It knows nothing of bingo.
class HttpServer {
public:
    using Handler = std::function<void(const HttpRequest&, const std::shared_ptr<Exchange>&)>;
    using Headers = std::vector<std::pair<std::string, std::string>>;

    /// Port 0 takes any that is free. `headers` go with every answer. Throws an Error if it cannot listen.
    HttpServer(const Endpoint& endpoint, const HttpLimits& limits, const Headers& headers);
    ~HttpServer();

    [[nodiscard]] const Endpoint& endpoint() const;

    /// `tick` runs again after each `interval`.
    void start(Handler handler, std::chrono::milliseconds interval, std::function<void()> tick);
    /// Once it returns, nothing more runs.
    void stop();

    /// Runs `work` on the server's thread, after what was posted before.
    void post(std::function<void()> work);

private:
    class Listener;
    std::unique_ptr<Listener> m_listener;
};

} // namespace bingo::web
