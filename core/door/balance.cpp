#include "core/door/balance.h"

#include "core/door/sales.h"

namespace bingo {

Balance::Balance(const Match& match)
    : flows(match.accounts())
    , openingCash(match.accounts().tariff.openingCash)
    , booksSold(soldBooks(match.accounts()).size())
{
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        const Prize& prize = match.prize(game);
        if (!prize.finished && standingWins(match, game).empty())
            toBeWon += sumOf(prize.award, match, game).value_or(0);
        std::ranges::move(payoutsOf(match, game), std::back_inserter(payouts));
    }
    for (const Payout& payout : payouts)
        paidOut += payout.amount;
}

} // namespace bingo
