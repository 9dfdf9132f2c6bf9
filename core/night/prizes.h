#pragma once

#include "core/model/change.h"
#include "core/random/random.h"

/// What a game's winners get.
namespace bingo {

/// What the words of a prize come to.
struct Prize {
    enum class Kind : std::uint8_t { None, Thing, Sum, Share };
    static constexpr std::int64_t wholeShare = 10'000;

    Kind kind = Kind::None;
    /// The sum, or the share in hundredths of a per cent.
    std::int64_t value = 0;

    /// "£15" and "15" are sums and "20%" is a share of the takings, but only in a night with prices.
    [[nodiscard]] static Prize in(std::string_view text, const Tariff& tariff);

    /// Nothing for a thing. A share is rounded down to the step.
    [[nodiscard]] std::optional<Money> sumUnder(const Terms& terms) const;

    bool operator==(const Prize&) const = default;
};

/// Those that were fixed when the game began, or else today's.
[[nodiscard]] Terms termsOf(const Match& match, GameIndex game);
/// Of the game's prize; nothing for a thing.
[[nodiscard]] std::optional<Money> prizeSumOf(const Match& match, GameIndex game);

/// The accepted claims that still stand. It judges no other card.
[[nodiscard]] std::vector<Claim> standingWins(const Match& match, GameIndex game);

/// Of the claim's card in that game; empty if nobody holds it.
[[nodiscard]] std::string_view holderOf(const Claim& claim, const Match& match, GameIndex game);

struct Payout {
    GameIndex game = 0;
    Claim claim;
    bool isBonus = false;
    /// How many have won that prize.
    std::size_t among = 1;
    /// The winner's part of a sum; nothing for a thing.
    std::optional<Money> amount = std::nullopt;
    std::string thing = {};
    /// The thing was drawn for, and went to this winner. The others then have no payout.
    bool wasDrawn = false;
};

/// The prize for each winner, and then the bonus for each who has earned it.
[[nodiscard]] std::vector<Payout> payoutsOf(const Match& match, GameIndex game);

/// Whether several cards have won one thing, and no lot has been drawn among just them.
[[nodiscard]] bool awaitsDraw(const Match& match, GameIndex game);
/// Each of its winning cards is equally likely. Throws an Error unless it awaitsDraw().
[[nodiscard]] Draw drawAmongWinners(const Match& match, GameIndex game, const RandomSource& random);

namespace edits {

/// Every change to the accounts goes through this, which first fixes the terms of the games that have begun. Empty if
/// they are the same.
[[nodiscard]] Edit setAccounts(const Match& match, Accounts accounts);

[[nodiscard]] Edit recordDraw(const Match& match, GameIndex game, Draw draw);

} // namespace edits

} // namespace bingo
