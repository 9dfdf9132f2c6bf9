#pragma once

#include "core/host/host.h"

namespace bingo {

/// Runs one line of the command `host`, and returns the line of JSON that answers it. An empty line only reports.
[[nodiscard]] std::string answerLine(std::string_view line, Host& host);

} // namespace bingo
