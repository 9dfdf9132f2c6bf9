#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

namespace bingo::platform {

/// One of this computer's IPv4 addresses.
struct Network {
    enum class Kind : std::uint8_t { Wireless, Other, Loopback };

    /// As the system's own settings call it.
    std::string name;
    std::string address;
    Kind kind;

    bool operator==(const Network&) const = default;
};

/// Those that are connected, in no order.
[[nodiscard]] std::vector<Network> networks();

/// How many sockets, up to `wanted`, the program can have open and still save its files.
[[nodiscard]] std::size_t makeRoomForSockets(std::size_t wanted);

/// Lets a program that has just died have its port again, and no other program share it.
void reservePort(std::uintptr_t socket);

/// Ends the connection once the other side has acknowledged nothing for so long. A locked phone says no goodbye.
void limitSilence(std::uintptr_t socket, std::chrono::seconds silence);

} // namespace bingo::platform
