#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace bingo {

/// A user's text as one CSV field: quoted where needed, and with an apostrophe in front if a spreadsheet would run it.
[[nodiscard]] std::string csvField(std::string_view text);

/// The text that csvField() was given, from the field with its quotes removed.
[[nodiscard]] std::string_view withoutFormulaGuard(std::string_view field);

/// Fields and a line end.
[[nodiscard]] std::string csvRow(std::initializer_list<std::string_view> fields);

} // namespace bingo
