#include "core/door/balance.h"

namespace bingo {

Balance::Balance(const Match& match)
    : flows(match.accounts(), match.payouts())
    , openingCash(match.accounts().tariff.openingCash)

    , paidOut(-flows.of(Flow::Prize))
{
    for (const Sale& sale : match.accounts().sales)
        unitsSold += sale.standing != Sale::Standing::Refunded ? sale.units.size() : 0;
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        const Prize& prize = match.prize(game);
        if (!prize.finished && standingWins(match, game).empty())
            toBeWon += sumOf(prize.award, match, game).value_or(0);
        std::ranges::move(payoutsOf(match, game), std::back_inserter(payouts));
    }
    for (const auto& [id, payout] : match.payouts()) {
        if (!payout.empty() && !match.indexOf(payout.prize))
            payouts.push_back(payout);
    }
}

} // namespace bingo
