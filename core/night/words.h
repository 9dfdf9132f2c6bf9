#pragma once

#include "core/model/match.h"

/// How the things of a night are named, so that the room, the caller and the reports all say the same.
namespace bingo::words {

/// "£7.50", as the user's locale writes it.
[[nodiscard]] std::string amount(Money amount, const Currency& currency);

/// As it is promised: "£15.00", "20% of the takings", "£10.00 + wine". Empty for none.
[[nodiscard]] std::string award(const Award& award, const Currency& currency);

/// "Snowball within 50 calls: £60.00". Empty for none.
[[nodiscard]] std::string bonus(const Bonus& bonus, const Currency& currency);

/// One of that prize's awards, with a share as the sum that it comes to.
[[nodiscard]] std::string worth(const Award& award, const Match& match, PrizeIndex game);

[[nodiscard]] std::string payout(const Payout& payout, const Currency& currency);

/// Leaves out the empty parts.
[[nodiscard]] std::string joined(const std::vector<std::string>& parts, std::string_view separator);

} // namespace bingo::words
