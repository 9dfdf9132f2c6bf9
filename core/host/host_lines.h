#pragma once

#include "core/host/phone_lines.h"

namespace bingo {

/// Runs one line of the command `host`, and returns the line of JSON that answers it. An empty line only reports.
/// `links` are null unless phones are served.
[[nodiscard]] std::string answerLine(std::string_view line, Host& host, const PhoneLinks* links = nullptr);

} // namespace bingo
