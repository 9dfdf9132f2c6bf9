#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bingo {

/// Whether bytes are the start of an SQLite database, however soon they end.
[[nodiscard]] bool hasDatabaseSignature(std::string_view bytes);

/// For the start of a workbook, a picture or the like: what the file is, and what to do instead.
[[nodiscard]] std::optional<std::string> adviceOnForeignFile(std::string_view bytes);

} // namespace bingo
