#pragma once

#include "core/night/prizes.h"

namespace bingo {

/// The treasurer's figures. Every prize that is a sum is paid in cash, from the tin.
struct Balance {
    explicit Balance(const Match& match);

    [[nodiscard]] Money prizes() const { return paidOut + toBeWon; }
    /// Once the prizes that are still to be won have been paid.
    [[nodiscard]] Money raised() const
    {
        return flows.takings() + flows.of(Flow::Income) + flows.of(Flow::Cost) - prizes();
    }
    /// Now.
    [[nodiscard]] Money cashInTin() const { return openingCash + flows.of(Payment::Cash); }

    Flows flows;
    Money openingCash;
    /// Books, or cards.
    std::size_t unitsSold = 0;
    /// In the order of their prizes. Any of a prize that is gone come last.
    std::vector<Payout> payouts;
    Money paidOut;
    /// The sums of the games that are not finished, and have no winner yet.
    Money toBeWon = 0;
};

} // namespace bingo
