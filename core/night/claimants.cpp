#include "core/night/claimants.h"

#include "core/edit/claim_edits.h"
#include "core/io/text_scanning.h"
#include "core/model/keywords.h"
#include "core/model/life.h"
#include "core/night/live.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace bingo {

namespace {

std::vector<CardIndex> cardsOfHolder(std::string_view name, const Lineup& lineup)
{
    if (std::vector<CardIndex> cards = lineup.findHeldBy(name); !cards.empty() || !lineup.hasHolders())
        return cards;

    const std::string words = ' ' + searchKey(name) + ' ';
    std::set<std::string> fitting;
    for (const auto& [holder, cards] : lineup.selection().holders.byName()) {
        if ((' ' + searchKey(holder) + ' ').find(words) != std::string::npos)
            fitting.insert(searchKey(holder));
    }
    return fitting.size() == 1 ? lineup.findHeldBy(*fitting.begin()) : std::vector<CardIndex>();
}

/// "Ticket 5", "#5" and "Card #5" are card 5.
std::string_view withoutCardWord(std::string_view name)
{
    name = trimmed(afterKeyword(Keyword::Card, name));
    for (const std::string_view lead : {"no.", "nr.", "n°", "nº", "#"}) {
        if (equalsIgnoringCase(name.substr(0, lead.size()), lead))
            name = trimmed(name.substr(lead.size()));
    }
    return name;
}

/// "b17", "B no. 17" and "17 b" are "B-17".
std::vector<CardIndex> cardsOfSeries(std::string_view name, const Deck& deck)
{
    constexpr std::string_view numerals = "0123456789";
    const bool endsInNumber = !name.empty() && isDigit(name.back());
    const std::size_t split =
        endsInNumber ? name.find_last_not_of(numerals) + 1 : std::min(name.find_first_not_of(numerals), name.size());
    std::string_view series = trimmed(endsInNumber ? name.substr(0, split) : name.substr(split));
    if (const std::size_t space = series.rfind(' ');
        space != std::string_view::npos && withoutCardWord(series.substr(space + 1)).empty())
        series = series.substr(0, space);
    return deck.find(std::string(series).append("-").append(endsInNumber ? name.substr(split) : name.substr(0, split)));
}

} // namespace

std::vector<CardIndex> cardsInOtherSeries(std::string_view number, const Lineup& lineup)
{
    std::vector<CardIndex> cards;
    const auto serial = parseWhole(withoutCardWord(number));
    const std::string end = '-' + std::to_string(serial.value_or(0));
    for (Place place = 0; serial && place < lineup.size(); ++place) {
        if (lineup.label(place).text().ends_with(end))
            cards.push_back(lineup.deckIndex(place));
    }
    return cards;
}

std::vector<CardIndex> cardsNumberedLike(std::string_view name, const Lineup& lineup)
{
    std::string number;
    std::ranges::copy_if(name, std::back_inserter(number), isDigit);
    std::vector<CardIndex> cards = cardsInOtherSeries(number, lineup);
    for (const CardIndex card : cards.empty() ? std::vector<CardIndex>() : lineup.deck().find(number)) {
        if (lineup.placeOf(card))
            cards.insert(cards.begin(), card);
    }
    return cards;
}

std::vector<ClaimCheck> checkClaimant(std::string_view name, const Lineup& lineup, const Pattern& pattern,
                                      const CallSheet& sheet, HouseRules rules)
{
    std::vector<CardIndex> cards = lineup.findInBook(name);
    // In books a card's own number counts only after "card", or a mistyped book would find some other book's card.
    if (cards.empty() && lineup.deck().binding() == nullptr)
        cards = lineup.deck().find(name);
    // A mistyped serial must not find a table that goes by a number.
    if (cards.empty() && name.find_first_not_of("0123456789 ") != std::string_view::npos)
        cards = cardsOfHolder(name, lineup);
    if (cards.empty() && withoutCardWord(name) != name)
        cards = lineup.deck().find(withoutCardWord(name));
    if (cards.empty())
        cards = cardsOfSeries(withoutCardWord(name), lineup.deck());
    if (const auto others = cards.empty() ? cardsInOtherSeries(name, lineup) : std::vector<CardIndex>();
        others.size() == 1)
        cards = others;

    std::vector<ClaimCheck> checks;
    checks.reserve(cards.size());
    for (const CardIndex card : cards)
        checks.push_back(checkCard(card, lineup, pattern, sheet, rules));
    std::ranges::stable_sort(checks, {},
                             [](const ClaimCheck& check) { return std::pair(check.verdict, check.missing.size()); });
    const auto complete =
        std::ranges::count_if(checks, [](const ClaimCheck& check) { return check.verdict < Verdict::NotYet; });
    checks.resize(std::min<std::size_t>(checks.size(), std::max<std::ptrdiff_t>(1, complete)));
    return checks;
}

std::optional<ClaimedPrize> prizeClaimedBy(std::string_view name, const Match& match, PrizeIndex live)
{
    std::optional<ClaimedPrize> best;
    std::tuple<bool, bool, int, int> bestRank;
    for (auto [prize, end] = match.positionOf(live).ofStage; prize < end; ++prize) {
        const Prize& game = match.prize(prize);
        if (game.pattern() == nullptr || (hasAcceptedClaim(game) && !isJustWon(match, prize)))
            continue;
        for (const ClaimCheck& check : checkClaimant(name, Lineup(match, prize), *game.pattern(),
                                                     CallSheet(match.callsOf(prize)), match.houseRules())) {
            const bool isDue = check.isGood() && !game.hasAccepted(check.card.value_or(0));
            const std::tuple rank(isDue, check.isGood(), check.completingCall.value_or(0), -check.missing.size());
            if (!best || rank > bestRank)
                std::tie(best, bestRank) = std::pair(ClaimedPrize{prize, isDue}, rank);
        }
    }
    return best;
}

Edit edits::decideCards(const Match& match, PrizeIndex game, std::span<const CardIndex> cards, bool accepted)
{
    Match after = match;
    Edit edit;
    for (const CardIndex card : cards) {
        Edit step = decideCard(after, game, card, accepted);
        // A card that is rejected again on the same call has still made one claim.
        if (std::ranges::count(after.prize(game).claims, std::get<change::SetClaims>(step.back()).value.back()) > 0)
            continue;
        applyEdit(after, step);
        edit += std::move(step);
    }
    return edit;
}

} // namespace bingo
