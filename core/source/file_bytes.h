#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace bingo {

/// `text` as the new content of a file that holds `old`. Its unchanged lines keep their bytes, and the others get its
/// line ends. It keeps its encoding too, unless that lacks a letter, and then becomes UTF-8. `encoding` is as for
/// decodeText().
[[nodiscard]] std::string bytesInPlaceOf(std::string_view old, std::string_view text, const std::string& encoding);

/// See SourceFile::checksum.
[[nodiscard]] std::uint32_t checksumOfFile(std::string_view bytes);

} // namespace bingo
