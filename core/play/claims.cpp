#include "core/play/claims.h"

#include "core/play/shapes.h"

#include <algorithm>

namespace bingo {
namespace {

Verdict verdictOnCompleteCard(bool usesLatestCall, HouseRules rules)
{
    if (usesLatestCall)
        return Verdict::WinsOnThisCall;
    return rules.claimNeedsLastCall ? Verdict::TooLate : Verdict::WinsSinceEarlierCall;
}

} // namespace

ClaimCheck checkCard(CardIndex index, const Lineup& lineup, const Pattern& pattern, const CallSheet& sheet,
                     HouseRules rules)
{
    const Card& card = lineup.handOfCard(index).card;
    const CellSet marks = sheet.marks(card);
    ClaimCheck check{.card = index, .completingCall = sheet.completingCall(card, pattern)};
    check.way = check.completingCall ? completeWays(marks, pattern) : nearestWay(marks, pattern);
    check.missing = card.numbersIn(check.way - marks);

    if (!lineup.placeOf(index)) {
        check.verdict = Verdict::NotInPlay;
    } else if (!check.completingCall) {
        check.verdict = Verdict::NotYet;
    } else {
        // Where the last call is demanded, a card that slept on one way is good again when that call completes another.
        const auto latest = sheet.latest();
        const bool freshWay =
            rules.claimNeedsLastCall && latest && card.numbersIn(check.way).contains(*latest) && pattern.quota() == 0;
        check.verdict = verdictOnCompleteCard(check.completingCall == sheet.count() || freshWay, rules);
    }
    return check;
}

ClaimCheck checkReadNumbers(NumberSet numbers, const Pattern& pattern, const CallSheet& sheet, HouseRules rules)
{
    ClaimCheck check{.verdict = Verdict::NotYet, .missing = numbers - NumberSet(sheet.calls())};
    if (!check.missing.empty() || numbers.size() < fewestWinningNumbers(pattern))
        return check;

    int last = 0;
    for (const Ball ball : numbers.balls())
        last = std::max(last, sheet.callOf(ball).value_or(0));
    check.completingCall = last;
    check.verdict = verdictOnCompleteCard(last == sheet.count(), rules);
    return check;
}

int fewestWinningNumbers(const Pattern& pattern)
{
    const CellSet centre = pattern.grid().centre();
    return (nearestWay(centre, pattern) - centre).size();
}

const Label& labelOf(const Claim& claim, const Deck& deck)
{
    if (const auto* card = std::get_if<CardIndex>(&claim.claimant))
        return deck.label(*card);
    return std::get<Label>(claim.claimant);
}

Label knownAs(const Claim& claim, const Deck& deck)
{
    const auto* card = std::get_if<CardIndex>(&claim.claimant);
    return card != nullptr ? deck.knownAs(*card) : labelOf(claim, deck);
}

} // namespace bingo
