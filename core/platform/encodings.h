#pragma once

#include <string>

namespace bingo::platform {

struct Converted {
    /// UTF-8, as far as the bytes fitted their encoding.
    std::string text;
    bool isWhole;
};

/// `encoding` is a name such as "UTF-16LE" or "WINDOWS-1252".
[[nodiscard]] Converted convertToUtf8(std::string bytes, const char* encoding);

} // namespace bingo::platform
