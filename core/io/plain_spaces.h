#pragma once

#include <string>

namespace bingo {

/// Gives UTF-8 text "\n" line ends and ordinary spaces, and drops what cannot be seen.
void makeSpacesPlain(std::string& text);

} // namespace bingo
