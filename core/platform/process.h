#pragma once

namespace bingo::platform {

/// A program's first call. After it the standard streams carry UTF-8 bytes unchanged, and a write that the system
/// refuses fails, so that it can be reported, instead of ending the program or opening a box of the system's own.
void prepareProcess();

[[nodiscard]] bool standardErrorIsTerminal();

} // namespace bingo::platform
