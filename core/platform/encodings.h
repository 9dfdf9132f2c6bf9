#pragma once

#include <string>

namespace bingo::platform {

struct Converted {
    /// UTF-8, as far as the bytes fitted their encoding.
    std::string text;
    bool isWhole;
};

/// `encoding` is "WINDOWS-1252", "UTF-8", or "UTF-16" or "UTF-32" followed by "LE" or "BE".
[[nodiscard]] Converted convertToUtf8(std::string bytes, const char* encoding);

} // namespace bingo::platform
