#pragma once

namespace bingo::platform {

[[nodiscard]] bool standardErrorIsTerminal();

/// Makes a write past the system's limit on file sizes fail, so that it can be reported. By default it ends the
/// program.
void surviveFileSizeLimit();

} // namespace bingo::platform
