#include "core/door/balance.h"

#include "core/door/sales.h"

namespace bingo {

Balance::Balance(const Match& match)
    : flows(match.accounts())
    , openingCash(match.accounts().tariff.openingCash)
    , booksSold(soldBooks(match.accounts()).size())
{
    for (GameIndex game = 0; game < match.games().size(); ++game) {
        const std::vector<Payout> won = payoutsOf(match, game);
        if (won.empty() && !match.game(game).details.finished)
            toBeWon += prizeSumOf(match, game).value_or(0);
        for (const Payout& payout : won) {
            paidOut += payout.amount.value_or(0);
            payouts.push_back(payout);
        }
    }
}

} // namespace bingo
