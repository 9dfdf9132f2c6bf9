#pragma once

#include <string>

namespace bingo {

/// Turns a text file, however it was saved, into UTF-8 with "\n" line ends and plain spaces.
/// Throws an InputError that says what the file is if it is not text.
[[nodiscard]] std::string decodeText(std::string bytes);

} // namespace bingo
