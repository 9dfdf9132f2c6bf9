#include "core/platform/network.h"

#include "core/platform/paths.h"

// clang-format off: each of these needs the one before it.
#include <winsock2.h>
#include <ws2tcpip.h>
#include <iphlpapi.h>
// clang-format on

#include <array>

namespace bingo::platform {

std::vector<Network> networks()
{
    constexpr ULONG skipped = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    ULONG bytes = 0;
    GetAdaptersAddresses(AF_INET, skipped, nullptr, nullptr, &bytes);
    std::vector<IP_ADAPTER_ADDRESSES> room(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    if (GetAdaptersAddresses(AF_INET, skipped, nullptr, room.data(), &bytes) != NO_ERROR)
        return {};

    std::vector<Network> found;
    for (const IP_ADAPTER_ADDRESSES* adapter = room.data(); adapter != nullptr; adapter = adapter->Next) {
        Network::Kind kind = adapter->IfType == IF_TYPE_IEEE80211 ? Network::Kind::Wireless : Network::Kind::Other;
        if (adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK)
            kind = Network::Kind::Loopback;
        const auto* entry = adapter->OperStatus == IfOperStatusUp ? adapter->FirstUnicastAddress : nullptr;
        for (; entry != nullptr; entry = entry->Next) {
            std::array<char, INET_ADDRSTRLEN> address{};
            inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(entry->Address.lpSockaddr)->sin_addr, address.data(),
                      address.size());
            found.push_back({utf8Of(std::filesystem::path(adapter->FriendlyName)), address.data(), kind});
        }
    }
    return found;
}

std::size_t makeRoomForSockets(std::size_t wanted)
{
    return wanted;
}

void reservePort(std::uintptr_t socket)
{
    const BOOL on = TRUE;
    setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&on), sizeof on);
}

void limitSilence(std::uintptr_t /*socket*/, std::chrono::seconds /*silence*/)
{
    // Windows gives up by itself, after five tries.
}

} // namespace bingo::platform
