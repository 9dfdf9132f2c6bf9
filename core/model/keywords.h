#pragma once

#include <cstdint>
#include <string_view>

namespace bingo {

/// Words that people type, or find on printed cards. Each is understood in all of the window's languages at once, so
/// that a file means the same to whoever opens it.
enum class Keyword : std::uint8_t { All, To, Book, Card, Free, Page, Strip };

/// Whatever its letter case.
[[nodiscard]] bool isKeyword(Keyword keyword, std::string_view text);

/// What follows the word, if `text` starts with it. Otherwise all of `text`.
[[nodiscard]] std::string_view afterKeyword(Keyword keyword, std::string_view text);

} // namespace bingo
