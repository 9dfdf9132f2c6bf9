#pragma once

#include "core/model/lineup.h"
#include "core/play/call_sheet.h"

namespace bingo {

enum class Verdict : std::uint8_t {
    WinsOnThisCall,
    /// Complete since an earlier call, which the house allows.
    WinsSinceEarlierCall,
    /// Complete since an earlier call, but the house demands the last one.
    TooLate,
    NotYet,
    NotInPlay,
    NoSuchCard,
};

struct ClaimCheck {
    Verdict verdict = Verdict::NoSuchCard;
    std::optional<CardIndex> card = std::nullopt;
    /// The call that first completed the card.
    std::optional<int> completingCall = std::nullopt;
    /// The complete ways, or else the nearest one.
    CellSet way = {};
    NumberSet missing = {};

    [[nodiscard]] bool isGood() const
    {
        return verdict == Verdict::WinsOnThisCall || verdict == Verdict::WinsSinceEarlierCall;
    }
};

/// Whether the coordinator may accept the claim. Nobody wins before the first call, whatever the pattern.
[[nodiscard]] inline bool mayAccept(const ClaimCheck& check, const CallSheet& sheet)
{
    return check.isGood() && sheet.count() > 0;
}

[[nodiscard]] ClaimCheck checkCard(CardIndex index, const Lineup& lineup, const Pattern& pattern,
                                   const CallSheet& sheet, HouseRules rules);

/// Judges numbers read out from a card that is not known. Whether they form the pattern is for the coordinator to see.
[[nodiscard]] ClaimCheck checkReadNumbers(NumberSet numbers, const Pattern& pattern, const CallSheet& sheet,
                                          HouseRules rules);

/// The fewest numbers that a winner can read out, if the centre is free.
[[nodiscard]] int fewestWinningNumbers(const Pattern& pattern);

[[nodiscard]] const Label& labelOf(const Claim& claim, const Deck& deck);
/// The same as the room knows it: see Deck::knownAs().
[[nodiscard]] Label knownAs(const Claim& claim, const Deck& deck);

} // namespace bingo
