#pragma once

#include "core/play/claims.h"

namespace bingo::desk {

/// How a claim stands, for one prize.
struct Judgement {
    PrizeIndex prize = 0;
    /// How many calls it is judged on: all, or for a phone's win those that had been made when it arrived.
    std::size_t call = 0;
    /// Every complete card of whoever claims, or else the nearest; or one for numbers that are read out. The best
    /// first.
    std::vector<ClaimCheck> checks = {};
    /// Those that a decision would be about. None if all have been accepted before.
    std::vector<CardIndex> undecided = {};
    bool mayAccept = false;

    [[nodiscard]] const ClaimCheck& best() const { return checks.front(); }
    [[nodiscard]] bool isAcceptedAlready() const { return best().card && undecided.empty(); }
    [[nodiscard]] std::vector<CardIndex> cards() const;
};

/// Only the cards of the claim are looked at, so the size of the deck does not count.
[[nodiscard]] Lineup lineupOf(const IndexSet& cards, const Match& match, PrizeIndex game);

/// The prize that the claims of this check are looked up in: the one that the caller chose, or else the live one.
[[nodiscard]] PrizeIndex prizeOfCheck(const Match& match);

/// For the prize that it was decided for, or that the caller chose. Otherwise for the one that it is most likely for:
/// an open prize that it wins, or else an earlier one that it had won without claiming, or else the open one that it
/// misses most narrowly.
[[nodiscard]] Judgement judge(const ShownClaim& claim, const Match& match);

/// The same for a claim that is no part of the open check, and so not bound to its prize.
[[nodiscard]] Judgement judgeUnchosen(const ShownClaim& claim, const Match& match);

/// Whether a card that it is about has been decided on before, for that prize.
[[nodiscard]] bool hasClaimed(const Judgement& judgement, const Match& match);

/// The one that is being checked, if there is one.
[[nodiscard]] const ShownClaim* claimInCheck(const Match& match);

/// Those that a claim can be for, in order: the live ones, and all that are finished.
[[nodiscard]] std::vector<PrizeIndex> claimablePrizes(const Match& match);

} // namespace bingo::desk
