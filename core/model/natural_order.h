#pragma once

#include <string_view>

namespace bingo {

/// Names in the order in which people count: "Table 2" before "table 10".
[[nodiscard]] bool countsBefore(std::string_view a, std::string_view b);

} // namespace bingo
