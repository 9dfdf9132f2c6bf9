#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Lists of calls that hold more than the calls.
namespace bingo {

/// Of a key or heading, such as "called_numbers".
[[nodiscard]] bool namesCalls(std::string_view name);

/// The calls alone, from a list that numbers them or from JSON. A numbered list's stay on their lines,
/// unless it counts down. Nothing for any other text. Throws an InputError if the numbering or the JSON is broken.
[[nodiscard]] std::optional<std::string> bareCalls(std::string_view text);

/// Whether it is such a list, and could not as well be cards.
[[nodiscard]] bool isSurelyCallList(std::string_view text);

} // namespace bingo
