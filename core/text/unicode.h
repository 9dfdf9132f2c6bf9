#pragma once

#include <cstddef>
#include <string>
#include <string_view>

/// What ICU knows about UTF-8 text, the same in every language. Bytes that are not UTF-8 pass through unchanged.
namespace bingo::unicode {

/// Up to the first byte that is not UTF-8, such as half a character where the text was cut.
[[nodiscard]] std::string_view validStartOf(std::string_view bytes);

[[nodiscard]] inline bool isValid(std::string_view bytes)
{
    return validStartOf(bytes).size() == bytes.size();
}

[[nodiscard]] std::size_t characterCount(std::string_view text);

[[nodiscard]] std::string lowerCase(std::string_view text);

/// With letter case, width and the ways of writing an accent made alike.
[[nodiscard]] std::string folded(std::string_view text);

[[nodiscard]] std::string withoutAccents(std::string_view text);

/// Keeps a right-to-left name from reordering the sentence around it. Any other text stays as it is.
[[nodiscard]] std::string isolated(std::string_view text);

/// Names in the order in which people count: "Table 2" before "table 10".
[[nodiscard]] bool countsBefore(std::string_view a, std::string_view b);

} // namespace bingo::unicode
