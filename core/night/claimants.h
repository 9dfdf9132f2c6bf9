#pragma once

#include "core/model/change.h"
#include "core/play/claims.h"

namespace bingo {

/// Judges what is called out: a book's number, a card's label, a holder's name, or words of it that fit only one
/// holder. Of a holder's cards it gives every complete one, or else the nearest. Empty if there is no such card.
[[nodiscard]] std::vector<ClaimCheck> checkClaimant(std::string_view name, const Lineup& lineup, const Pattern& pattern,
                                                    const CallSheet& sheet, HouseRules rules);

/// The cards in play that have that number after a series name, as "B-17" has 17. Their paper may not show the series.
[[nodiscard]] std::vector<CardIndex> cardsInOtherSeries(std::string_view number, const Lineup& lineup);

/// For a name that is no card's, such as "red 17" where one series has no name: the cards in play with its number.
[[nodiscard]] std::vector<CardIndex> cardsNumberedLike(std::string_view name, const Lineup& lineup);

struct ClaimedPrize {
    PrizeIndex game;
    /// The claim is good, and has not been accepted yet.
    bool isDue;
};

/// Of the open prizes that are played for with `live`, the one that a claim is most likely for: that which it has won
/// most lately, or else missed most narrowly. A prize stays open for the rest of the call on which it is won.
[[nodiscard]] std::optional<ClaimedPrize> prizeClaimedBy(std::string_view name, const Match& match, PrizeIndex live);

namespace edits {

/// One decision on several cards, as one step.
[[nodiscard]] Edit decideCards(const Match& match, PrizeIndex game, std::span<const CardIndex> cards, bool accepted);

} // namespace edits

} // namespace bingo
