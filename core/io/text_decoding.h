#pragma once

#include "core/io/diagnostics.h"

#include <memory>
#include <optional>

namespace bingo {

/// Text that is not UTF-8 and has no byte-order mark. Only the user can say what it is.
class UnknownEncoding : public InputError {
public:
    UnknownEncoding(Diagnostic problem, std::string bytes);

    /// For another try.
    [[nodiscard]] const std::string& bytes() const { return *m_bytes; }

    /// The first of the lines that depend on the encoding, as they read in this one. Nothing if they do not fit it.
    [[nodiscard]] std::optional<std::vector<std::string>> linesIn(const std::string& encoding) const;

private:
    std::shared_ptr<const std::string> m_bytes;
};

/// Turns a text file into UTF-8 with "\n" line ends and plain spaces. `encoding` is that of a file which is not UTF-8
/// and has no byte-order mark; without it, such a file is an UnknownEncoding. Throws an InputError for bytes that do
/// not fit, which says what the file is if it is not text.
[[nodiscard]] std::string decodeText(std::string bytes, const std::string& encoding = {});

} // namespace bingo
