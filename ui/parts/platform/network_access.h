#pragma once

#include "core/platform/network.h"

#include <functional>

namespace bingo::ui {

/// The ways by which phones can reach this computer.
struct NetworkAccess {
    std::function<std::vector<platform::Network>()> networks;
    /// Asks for an administrator's leave, and waits until the program is let through. False if it is not. Null on a
    /// system that needs no such step.
    std::function<bool()> openFirewall = {};
};

[[nodiscard]] NetworkAccess systemNetworkAccess();

} // namespace bingo::ui
