#pragma once

#include "core/io/diagnostics.h"
#include "core/io/input.h"
#include "core/io/text_decoding.h"

#include <cstdlib>
#include <optional>

namespace bingo::fuzzing {

/// What `read` makes of the decoded bytes; nothing if it refuses them. Any other exception is a finding.
template <typename Reader>
auto tryToRead(const std::uint8_t* bytes, std::size_t size, Reader read)
    -> std::optional<std::invoke_result_t<Reader, std::string_view, Diagnostics&>>
{
    try {
        const std::string text = decodeText({bytes, bytes + size});
        std::ignore = kindOfText(text + "\n1");
        Diagnostics diagnostics;
        return read(text, diagnostics);
    } catch (const Error&) {
        return std::nullopt;
    }
}

inline void require(bool holds)
{
    if (!holds)
        std::abort();
}

} // namespace bingo::fuzzing
