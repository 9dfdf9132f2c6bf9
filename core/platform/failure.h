#pragma once

#include <cstdint>
#include <string>

namespace bingo::platform {

/// What the system was asked to do.
enum class Attempt : std::uint8_t { Open, Read, Write, Replace, Lock, WriteInFolder, MakeScratchFolder, RunProgram };

/// Throws an Error that says what could not be done, and why.
[[noreturn]] void throwFailure(Attempt attempt, const std::string& reason);

/// The same, with the reason taken from errno.
[[noreturn]] void throwFailure(Attempt attempt);

} // namespace bingo::platform
