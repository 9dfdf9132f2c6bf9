#pragma once

#include "core/model/change.h"
#include "core/random/random.h"

/// What a prize's winners get.
namespace bingo {

/// Whether the night has prices, or any award or payout of money.
[[nodiscard]] bool countsMoney(const Match& match);

/// Those that were fixed when the game began, or else today's.
[[nodiscard]] Terms termsOf(const Match& match, PrizeIndex game);

/// What the money of one of that prize's awards comes to; nothing if it has none. A share is rounded down to the step.
[[nodiscard]] std::optional<Money> sumOf(const Award& award, const Match& match, PrizeIndex game);

/// Whether the calls bear the claim out: its card is complete, or the ball that it was read out on is still called. It
/// judges no other card.
[[nodiscard]] bool isBorneOut(const Claim& claim, const Match& match, PrizeIndex game);

/// Whether the room has been told of that win, which is when its payout is written down.
[[nodiscard]] bool isAnnounced(const Claimant& winner, const Match& match, PrizeIndex game);

/// The accepted claims that have been announced. They stand whatever becomes of the calls, until they are taken back.
[[nodiscard]] std::vector<Claim> standingWins(const Match& match, PrizeIndex game);

/// The accepted claim that it was paid for, if the prize still has it.
[[nodiscard]] std::optional<Claim> winOf(const Payout& payout, const Match& match, PrizeIndex game);

/// In that game; empty if nobody holds the card.
[[nodiscard]] std::string_view holderOf(const Claimant& claimant, const Match& match, PrizeIndex game);

/// What those winners get if they share the prize: at least one payout each, be it of nothing.
[[nodiscard]] std::vector<Payout> payoutsDue(std::span<const Claim> wins, const Match& match, PrizeIndex game);

/// With the ids that they are stored under.
[[nodiscard]] Payouts payoutsRecordedFor(PrizeId prize, const Match& match);

/// The money and things that were given out for it. A thing that was drawn for went only to the winner of the draw.
[[nodiscard]] std::vector<Payout> payoutsOf(const Match& match, PrizeIndex game);

/// Nothing if no lot was drawn, or the winners have changed since.
[[nodiscard]] std::optional<CardIndex> drawWinnerOf(const Match& match, PrizeIndex game);

/// Whether several cards have won one thing, and no lot has been drawn among just them.
[[nodiscard]] bool awaitsDraw(const Match& match, PrizeIndex game);

/// Each of its winning cards is equally likely. Throws an Error unless it awaitsDraw().
[[nodiscard]] Draw drawAmongWinners(const Match& match, PrizeIndex game, const RandomSource& random);

/// Whether that win was announced with the bonus or snowball.
[[nodiscard]] bool hasBonus(const Claimant& winner, const Match& match, PrizeIndex game);

[[nodiscard]] std::vector<PrizeIndex> snowballsOf(const Match& match);

[[nodiscard]] bool isBonusWon(const Match& match, PrizeIndex game);

/// For the next night. A snowball that was played for has grown, or if it was won starts again.
[[nodiscard]] Bonus nextBonusOf(const Match& match, PrizeIndex game);

namespace edits {

/// Every change to the accounts goes through this, which first fixes the terms of the games that have begun. Empty if
/// they are the same.
[[nodiscard]] Edit setAccounts(const Match& match, Accounts accounts);

[[nodiscard]] Edit recordDraw(const Match& match, PrizeIndex game, Draw draw);

} // namespace edits
} // namespace bingo
