#pragma once

#include "core/host/phone_lines.h"
#include "core/web/phone_server.h"

#include <condition_variable>
#include <thread>

namespace bingo::cli {

/// "127.0.0.1:7575".
[[nodiscard]] std::optional<web::Endpoint> endpointIn(std::string_view text);

/// Serves the phones of `host`. The main thread waits for its next line, so another takes their requests.
class HostedPhones {
public:
    /// Whoever uses `host` from now on must hold `turn`.
    HostedPhones(std::string_view endpoint, Host& host, std::mutex& turn);

    [[nodiscard]] const PhoneLinks& links() const { return m_links; }

    /// After each change.
    void publish();

private:
    void takeRequests(const std::stop_token& stop);

    Host& m_host;
    std::mutex& m_turn;
    std::mutex m_bellMutex;
    std::condition_variable_any m_bell;
    bool m_hasRung = false;
    std::unique_ptr<web::PhoneServer> m_server;
    PhoneLinks m_links;
    std::jthread m_clerk;
};

} // namespace bingo::cli
