#pragma once

#include <cstdint>
#include <functional>

namespace bingo {

/// Yields 32 random bits at each call.
using RandomSource = std::function<std::uint32_t()>;

/// The operating system's source, which nobody can predict or replay.
[[nodiscard]] RandomSource systemRandom();

/// The same sequence for a seed on every platform.
[[nodiscard]] RandomSource seededRandom(std::uint32_t seed);

/// One of 0 to `bound` − 1, all equally likely. Unlike the standard distributions, it is the same in every library.
[[nodiscard]] std::uint32_t randomBelow(std::uint32_t bound, const RandomSource& random);

} // namespace bingo
