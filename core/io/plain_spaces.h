#pragma once

#include <string>
#include <string_view>

namespace bingo {

/// Whether there is only printable ASCII, tabs and "\n", which need neither converting nor tidying.
[[nodiscard]] bool isPlainAscii(std::string_view text);

/// Gives UTF-8 text "\n" line ends and ordinary spaces, and drops what cannot be seen.
void makeSpacesPlain(std::string& text);

} // namespace bingo
