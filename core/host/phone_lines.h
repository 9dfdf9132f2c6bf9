#pragma once

#include "core/host/host.h"

namespace bingo {

/// Where the phones are served.
struct PhoneLinks {
    std::string address;
    std::function<std::string(const SeatToken&)> linkOf;
};

struct PhoneAnswer {
    std::string message = {};
    /// Further keys of the line that answers.
    std::map<std::string, std::string> facts = {};
};

/// The lines of the command `host` that are about phones; nothing for any other. Throws an Error if it is refused.
[[nodiscard]] std::optional<PhoneAnswer> runPhoneLine(std::string_view verb, const std::string& rest, Host& host,
                                                      const PhoneLinks* links);

} // namespace bingo
