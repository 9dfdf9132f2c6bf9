#include "core/desk/payout_words.h"

#include "core/night/prizes.h"
#include "core/night/words.h"
#include "core/platform/message.h"

namespace bingo::words {
namespace {

/// What one winner has of one prize.
struct Winnings {
    Money amount = 0;
    std::vector<Payout> things = {};
};

struct Winner {
    PrizeId prize;
    std::string name;
    Winnings before = {};
    Winnings after = {};
};

/// A thing that was drawn for went whole to one winner.
std::optional<Payout> thingOf(Payout payout, const Match& match)
{
    const auto game = match.indexOf(payout.prize);
    const auto drawn = game && !payout.isBonus ? drawWinnerOf(match, *game) : std::nullopt;
    if (payout.thing.empty() || (drawn && payout.claimant != Claimant(*drawn)))
        return std::nullopt;
    payout.among = drawn ? 1 : payout.among;
    return payout;
}

/// What `more` has that `less` lacks.
std::string surplus(const Winnings& more, const Winnings& less, const Currency& currency)
{
    std::vector<std::string> parts{more.amount > less.amount ? amount(more.amount - less.amount, currency) : ""};
    for (const Payout& payout : more.things) {
        if (std::ranges::count(less.things, payout.thing, &Payout::thing) == 0)
            parts.push_back(payout.among > 1 ? Message::tr("a share of %1", payout.thing) : payout.thing);
    }
    return joined(parts, " + ");
}

} // namespace

std::string winnerOf(const Payout& payout, const Match& match)
{
    const auto game = match.indexOf(payout.prize);
    const auto* card = std::get_if<CardIndex>(&payout.claimant);
    if (game && card != nullptr && *card < match.deckOf(*game).size())
        return claimant(*card, match, *game);
    return payout.winner.isSerial() ? Message::tr("Card %1", payout.winner.text()) : payout.winner.text();
}

std::string whatChangesHands(const Match& before, const Match& after)
{
    std::vector<Winner> winners;
    for (const auto& [match, side] : {std::pair(&before, &Winner::before), std::pair(&after, &Winner::after)}) {
        for (const auto& [id, payout] : match->payouts()) {
            const Winner own{payout.prize, winnerOf(payout, before)};
            const auto key = [](const Winner& winner) { return std::tie(winner.prize, winner.name); };
            const auto known = std::ranges::find(winners, key(own), key);
            Winnings& winnings = (known != winners.end() ? *known : winners.emplace_back(own)).*side;
            winnings.amount += payout.amount;
            if (const auto thing = thingOf(payout, *match))
                winnings.things.push_back(*thing);
        }
    }

    const Currency& currency = after.accounts().tariff.currency;
    std::vector<std::string> sentences;
    for (const Winner& winner : winners) {
        if (const std::string lost = surplus(winner.before, winner.after, currency); !lost.empty())
            sentences.push_back(Message::tr("%1 gives back %2.", winner.name, lost));
        const bool getsMore = winner.before.amount > 0 && winner.after.amount > winner.before.amount;
        if (const std::string gained = surplus(winner.after, winner.before, currency); !gained.empty())
            sentences.push_back(Message::tr(getsMore ? Message::mark("%1 gets %2 more.") : Message::mark("%1 gets %2."),
                                            winner.name, gained));
    }
    return joined(sentences, " ");
}

} // namespace bingo::words
