#pragma once

#include "core/model/index_set.h"

#include <string>
#include <string_view>

namespace bingo {

/// The books, from 0, that "1-5, 8" or "all" means among `count`. Throws an Error that names what is wrong.
[[nodiscard]] IndexSet parseBookRanges(std::string_view text, std::size_t count);

[[nodiscard]] std::string writeBookRanges(const IndexSet& books);

} // namespace bingo
