#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Encodings go by ICU's names for them, such as "windows-1250".
namespace bingo::unicode {

[[nodiscard]] bool isEncoding(const std::string& name);

/// The one that a byte-order mark at the start names.
[[nodiscard]] std::optional<std::string> encodingMarkedIn(std::string_view bytes);

struct Converted {
    /// UTF-8, as far as the bytes fitted.
    std::string text;
    bool fits;
};

enum class Portion : bool { Whole, Start };

/// The start of a text may end within a character. Throws an Error for a name that is no encoding.
[[nodiscard]] Converted toUtf8(std::string_view bytes, const std::string& encoding, Portion portion = Portion::Whole);

/// A letter that the encoding lacks becomes its substitute.
[[nodiscard]] std::string fromUtf8(std::string_view text, const std::string& encoding);

} // namespace bingo::unicode
