#include "core/web/http_server.h"

#include "core/platform/message.h"
#include "core/platform/network.h"

// Boost 1.74 forgets this.
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <fmt/chrono.h>

#include <map>
#include <thread>
#include <utility>

namespace bingo::web {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;
using Timer = asio::basic_waitable_timer<std::chrono::steady_clock, asio::wait_traits<std::chrono::steady_clock>,
                                         asio::io_context::executor_type>;
using Failure = boost::system::error_code;
using Parser = http::request_parser<http::string_body>;

/// What all connections share.
struct House {
    HttpLimits limits;
    std::string headers = {};
    HttpServer::Handler handler = {};
    std::size_t connections = 0;
    std::map<std::string, std::size_t> connectionsOf = {};
};

class Connection : public Exchange, public std::enable_shared_from_this<Connection> {
public:
    Connection(Socket socket, std::string client, House& house)
        : m_socket(std::move(socket))
        , m_deadline(m_socket.get_executor())
        , m_client(std::move(client))
        , m_house(house)
    {
        ++m_house.connections;
        ++m_house.connectionsOf[m_client];
    }

    void read()
    {
        m_parser = std::make_unique<Parser>();
        m_parser->header_limit(m_house.limits.headerBytes);
        m_parser->body_limit(m_house.limits.bodyBytes);
        closeAfter(m_house.limits.request);
        http::async_read(m_socket, m_buffer, *m_parser,
                         [self = shared_from_this()](Failure failure, std::size_t) { self->take(failure); });
    }

    void respond(HttpResponse response) override
    {
        const std::string head = headOf(response.status, response.type, response.isLasting,
                                        fmt::format("Content-Length: {}\r\n", response.body->size()));
        m_waiting = {{headTopic, std::make_shared<const std::string>(head)}};
        if (!m_wantsHeadOnly)
            m_waiting.emplace(0, std::move(response.body));
        write();
    }

    void openStream(std::function<void()> onEnd) override
    {
        m_onEnd = std::move(onEnd);
        m_keepsAlive = false;
        send(headTopic, std::make_shared<const std::string>(headOf(200, "text/event-stream", false, {})));
        // The client has nothing more to say, so whatever comes is its leaving.
        m_socket.async_wait(Socket::wait_read, [self = shared_from_this()](Failure) { self->close(); });
    }

    void send(int topic, SharedText event) override
    {
        m_waiting.insert_or_assign(topic, std::move(event));
        write();
    }

    void close() override
    {
        if (!m_socket.is_open())
            return;
        Failure ignored;
        std::ignore = m_socket.close(ignored);
        m_deadline.cancel();
        --m_house.connections;
        if (--m_house.connectionsOf[m_client] == 0)
            m_house.connectionsOf.erase(m_client);
        if (m_onEnd)
            m_onEnd();
    }

private:
    static constexpr int headTopic = -1;

    void take(Failure failure)
    {
        if (!m_socket.is_open())
            return;
        const bool isMalformed = failure.category() == make_error_code(http::error::bad_method).category() &&
                                 failure != http::error::end_of_stream && failure != http::error::partial_message;
        m_keepsAlive = !failure && m_parser->get().keep_alive();
        m_wantsHeadOnly = !failure && m_parser->get().method() == http::verb::head;
        closeAfter(m_house.limits.answer);
        if (failure == http::error::header_limit || failure == http::error::body_limit)
            return respond({failure == http::error::body_limit ? 413 : 431});
        if (failure)
            return isMalformed ? respond({400}) : close();

        const auto& request = m_parser->get();
        const std::string target(request.target());
        m_house.handler({std::string(request.method_string()), target.substr(0, target.find('?')),
                         request.count(http::field::host) == 1 ? std::string(request[http::field::host]) : "",
                         std::string(request[http::field::origin]), request.body(), m_client},
                        shared_from_this());
    }

    [[nodiscard]] std::string headOf(int status, std::string_view type, bool isLasting, std::string_view length) const
    {
        return fmt::format("HTTP/1.1 {} {}\r\nDate: {:%a, %d %b %Y %H:%M:%S} GMT\r\nContent-Type: {}\r\n{}"
                           "Cache-Control: {}\r\nConnection: {}\r\n{}\r\n",
                           status, std::string(http::obsolete_reason(http::int_to_status(status))),
                           fmt::gmtime(std::time(nullptr)), type, length,
                           isLasting ? "max-age=86400, immutable" : "no-store", m_keepsAlive ? "keep-alive" : "close",
                           m_house.headers);
    }

    void write()
    {
        if (!m_writing.empty() || !m_socket.is_open())
            return;
        m_writing = std::exchange(m_waiting, {});
        std::vector<asio::const_buffer> buffers;
        buffers.reserve(m_writing.size());
        for (const auto& [topic, text] : m_writing)
            buffers.push_back(asio::buffer(*text));
        closeAfter(m_house.limits.answer);
        asio::async_write(m_socket, buffers,
                          [self = shared_from_this()](Failure failure, std::size_t) { self->goOn(failure); });
    }

    void goOn(Failure failure)
    {
        m_writing.clear();
        m_deadline.expires_at(Timer::time_point::max());
        if (failure || (!m_onEnd && !m_keepsAlive))
            close();
        else if (!m_onEnd)
            read();
        else if (!m_waiting.empty())
            write();
    }

    void closeAfter(std::chrono::milliseconds time)
    {
        m_deadline.expires_after(time);
        m_deadline.async_wait([self = shared_from_this()](Failure) {
            if (self->m_deadline.expiry() <= std::chrono::steady_clock::now())
                self->close();
        });
    }

    Socket m_socket;
    Timer m_deadline;
    std::string m_client;
    House& m_house;
    boost::beast::flat_buffer m_buffer;
    std::unique_ptr<Parser> m_parser;
    bool m_keepsAlive = false;
    bool m_wantsHeadOnly = false;
    /// Only a stream has one.
    std::function<void()> m_onEnd;
    std::map<int, SharedText> m_waiting;
    std::map<int, SharedText> m_writing;
};

} // namespace

class HttpServer::Listener {
public:
    Listener(Endpoint wanted, const HttpLimits& limits, const Headers& headers)
        : endpoint(std::move(wanted))
        , m_house{limits}
    {
        m_house.limits.connections = platform::makeRoomForSockets(limits.connections);
        for (const auto& [name, value] : headers)
            m_house.headers += fmt::format("{}: {}\r\n", name, value);

        Failure failure;
        const auto address = asio::ip::make_address_v4(endpoint.address, failure);
        if (failure || address.is_unspecified())
            throw Error(
                Message::tr("“%1” is not one address of this computer, such as 192.168.1.20", endpoint.address));
        endpoint.address = address.to_string();
        try {
            m_acceptor.open(asio::ip::tcp::v4());
            platform::reservePort(m_acceptor.native_handle());
            m_acceptor.bind({address, endpoint.port});
            m_acceptor.listen();
            endpoint.port = m_acceptor.local_endpoint().port();
        } catch (const boost::system::system_error& error) {
            if (error.code() == asio::error::address_in_use || error.code() == asio::error::access_denied)
                throw PortIsTaken(Message::tr("port %1 is taken by another program, or not allowed", endpoint.port));
            throw Error(Message::tr("nothing can be served at %1: %2", endpoint.address, error.code().message()));
        }
    }

    void start(Handler handler, std::chrono::milliseconds interval, std::function<void()> tick)
    {
        m_house.handler = std::move(handler);
        accept();
        repeat(interval, std::move(tick));
        m_thread = std::thread([this] { serve(); });
    }

    void stop()
    {
        m_context.stop();
        if (m_thread.joinable())
            m_thread.join();
    }

    void post(std::function<void()> work) { asio::post(m_context, std::move(work)); }

    Endpoint endpoint;

private:
    void serve()
    {
        while (!m_context.stopped()) {
            try {
                m_context.run();
            } catch (const std::exception&) {
                // One request's failure must not end the caller's program. Its connection runs out of time.
                continue;
            }
        }
    }

    void accept()
    {
        m_acceptor.async_accept(m_context, [this](Failure failure, Socket socket) {
            if (failure) {
                // With the system out of sockets, trying again at once would spin.
                m_pause.expires_after(std::chrono::milliseconds(100));
                m_pause.async_wait([this](Failure) { accept(); });
                return;
            }
            accept();
            admit(std::move(socket));
        });
    }

    void admit(Socket socket)
    {
        Failure failure;
        const std::string client = socket.remote_endpoint(failure).address().to_string();
        const auto known = m_house.connectionsOf.find(client);
        const bool hasItsShare = known != m_house.connectionsOf.end() && client != endpoint.address &&
                                 known->second >= m_house.limits.connectionsOfAddress;
        if (failure || hasItsShare || m_house.connections >= m_house.limits.connections)
            return;
        std::ignore = socket.set_option(asio::ip::tcp::no_delay(true), failure);
        platform::limitSilence(socket.native_handle(), std::chrono::ceil<std::chrono::seconds>(m_house.limits.answer));
        std::make_shared<Connection>(std::move(socket), client, m_house)->read();
    }

    void repeat(std::chrono::milliseconds interval, std::function<void()> tick)
    {
        m_ticker.expires_after(interval);
        m_ticker.async_wait([this, interval, tick = std::move(tick)](Failure) {
            repeat(interval, tick);
            tick();
        });
    }

    House m_house;
    asio::io_context m_context{1};
    asio::basic_socket_acceptor<asio::ip::tcp, asio::io_context::executor_type> m_acceptor{m_context};
    Timer m_pause{m_context};
    Timer m_ticker{m_context};
    std::thread m_thread;
};

HttpServer::HttpServer(const Endpoint& endpoint, const HttpLimits& limits, const Headers& headers)
    : m_listener(std::make_unique<Listener>(endpoint, limits, headers))
{
}

HttpServer::~HttpServer()
{
    stop();
}

const Endpoint& HttpServer::endpoint() const
{
    return m_listener->endpoint;
}

void HttpServer::start(Handler handler, std::chrono::milliseconds interval, std::function<void()> tick)
{
    m_listener->start(std::move(handler), interval, std::move(tick));
}

void HttpServer::stop()
{
    m_listener->stop();
}

void HttpServer::post(std::function<void()> work)
{
    m_listener->post(std::move(work));
}

} // namespace bingo::web
