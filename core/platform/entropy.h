#pragma once

#include <cstdint>

namespace bingo::platform {

/// From the operating system, so that nobody can predict or replay them.
[[nodiscard]] std::uint32_t randomBits();

} // namespace bingo::platform
