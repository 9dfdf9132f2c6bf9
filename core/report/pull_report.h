#pragma once

#include "core/audit/pull_list.h"

#include <string>

namespace bingo {

/// A label a line.
[[nodiscard]] std::string pullLines(const PullList& list, const Lineup& lineup);
[[nodiscard]] std::string pullJson(const PullList& list, const Lineup& lineup);
/// Whether a shorter list could exist, as a sentence.
[[nodiscard]] std::string verdictOn(const PullList& list);

} // namespace bingo
