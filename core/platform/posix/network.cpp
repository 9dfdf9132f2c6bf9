#include "core/platform/network.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/tcp.h>
#include <sys/resource.h>

#include <array>
#include <filesystem>
#include <memory>

namespace bingo::platform {

std::vector<Network> networks()
{
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0)
        return {};
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> list(first, freeifaddrs);

    std::vector<Network> found;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET ||
            (entry->ifa_flags & IFF_RUNNING) == 0)
            continue;
        std::array<char, INET_ADDRSTRLEN> address{};
        inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr, address.data(),
                  address.size());
        std::error_code unknown;
        const bool isWireless =
            std::filesystem::exists(std::filesystem::path("/sys/class/net") / entry->ifa_name / "wireless", unknown);
        const Network::Kind kind = isWireless ? Network::Kind::Wireless : Network::Kind::Other;
        found.push_back(
            {entry->ifa_name, address.data(), (entry->ifa_flags & IFF_LOOPBACK) != 0 ? Network::Kind::Loopback : kind});
    }
    return found;
}

std::size_t makeRoomForSockets(std::size_t wanted)
{
    constexpr rlim_t forFiles = 256;
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, wanted + forFiles));
    setrlimit(RLIMIT_NOFILE, &limit);
    getrlimit(RLIMIT_NOFILE, &limit);
    return std::min<rlim_t>(wanted, limit.rlim_cur - std::min(forFiles, limit.rlim_cur / 2));
}

void reservePort(std::uintptr_t socket)
{
    const int on = 1;
    setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

void limitSilence(std::uintptr_t socket, std::chrono::seconds silence)
{
    const auto milliseconds = static_cast<unsigned>(std::chrono::milliseconds(silence).count());
    setsockopt(static_cast<int>(socket), IPPROTO_TCP, TCP_USER_TIMEOUT, &milliseconds, sizeof milliseconds);
}

} // namespace bingo::platform
