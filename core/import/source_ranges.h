#pragma once

#include "core/import/card_import.h"

namespace bingo::importing {

struct ByteRange {
    std::size_t begin = 0;
    std::size_t end = 0;
    bool operator==(const ByteRange&) const = default;
};

/// Without its line end. Lines count from 1.
[[nodiscard]] ByteRange rangeOfLine(std::string_view text, std::size_t line);

/// What a card was read from: its part of each of its lines. Never empty.
[[nodiscard]] std::vector<ByteRange> rangesOfCard(std::string_view text, const Reading& reading, std::size_t line,
                                                  Extent extent);

} // namespace bingo::importing
