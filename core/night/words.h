#pragma once

#include "core/model/match.h"

/// How the things of a night are named, so that the room, the caller and the reports all say the same.
namespace bingo::words {

[[nodiscard]] std::string goal(const Goal& goal);

/// "B 15", or the item. From the back of a hall, "I22" would read as 122.
[[nodiscard]] std::string ball(Ball ball, const Cage& cage);

/// "Page 2 (green)". They count from 0.
[[nodiscard]] std::string page(std::uint32_t page);

/// "Card 17", "Book 4 A", "Linda", or "Linda (2)" for the second card with that label.
[[nodiscard]] std::string card(const Deck& deck, CardIndex card);

/// "Cards 3 and 5 (Table 2)", for cards with one holder.
[[nodiscard]] std::string cards(std::span<const CardIndex> cards, const Match& match, PrizeIndex game);

/// "Card 17 (Table 3)".
[[nodiscard]] std::string claimant(const Claimant& claimant, const Match& match, PrizeIndex game);

/// "Card 3: accepted on call 12 (B7)".
[[nodiscard]] std::string decision(const Claim& claim, const Match& match, PrizeIndex game);

/// "a", "a and b", "a, b and c". Past `most`, "a, b and 5 more".
[[nodiscard]] std::string list(std::vector<std::string> items, std::size_t most = 12);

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
