#pragma once

#include <optional>
#include <string>

namespace bingo::platform {

/// A program's first call. After it the standard streams carry UTF-8 bytes unchanged, and a write that the system
/// refuses fails, so that it can be reported, instead of ending the program or opening a box of the system's own.
void prepareProcess();

[[nodiscard]] bool standardErrorIsTerminal();

/// The encoding in which this computer's programs save text unless they are told otherwise, such as "windows-1250".
/// Nothing on a system that has no such setting.
[[nodiscard]] std::optional<std::string> systemEncoding();

} // namespace bingo::platform
