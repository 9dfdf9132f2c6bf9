#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace bingo {

/// For each entry of `after`, the entry of `before` that it has taken the place of, changed or not. Nothing for one
/// that was put in. The indices ascend.
using Counterparts = std::vector<std::optional<std::size_t>>;

/// Takes time n log n however much has changed, which a shortest difference would not.
[[nodiscard]] Counterparts counterpartsOf(std::span<const std::string_view> before,
                                          std::span<const std::string_view> after);

} // namespace bingo
