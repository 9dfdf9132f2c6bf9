#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bingo {

/// Also if it is inside a script file or a code fence.
[[nodiscard]] bool holdsJson(std::string_view text);

/// The data of such a text as strict JSON, line for line: without comments and code, and with keys and strings in
/// double quotation marks. A variable's name becomes its value's key. Nothing if the text needs no change.
[[nodiscard]] std::optional<std::string> strictJson(std::string_view text);

} // namespace bingo
