#include "core/desk/stamp.h"

#include <utility>

namespace bingo::desk {
namespace {

std::span<const Ball> callsFor(PrizeIndex game, const Match& match)
{
    return match.gameOf(game).callsIn(match.positionOf(game).stage);
}

/// A rejection was about the calls as they stood, and says nothing once its ball is gone or its card has been
/// completed.
bool turnsAway(const Claim& rejection, const Shout& shout, std::size_t call, std::span<const Ball> calls)
{
    return std::cmp_greater_equal(rejection.call, call) && std::cmp_less_equal(rejection.call, calls.size()) &&
           rejection.ball == calls[rejection.call - 1] && (rejection.wasComplete != false || !shout.wasComplete);
}

} // namespace

std::optional<Stamp> stampOf(const Shout& shout, const Match& match)
{
    const auto prize = match.indexOf(shout.prize);
    if (!prize || shout.cards.bound() > match.deckOf(*prize).size())
        return std::nullopt;
    const std::span<const Ball> calls = callsFor(*prize, match);
    for (std::size_t heard = shout.calls.size(); heard > 0; --heard) {
        // A correction can move a ball only to an earlier place.
        const std::span<const Ball> earlier = calls.first(std::min(heard, calls.size()));
        if (const auto ball = std::ranges::find(earlier, shout.calls[heard - 1]); ball != earlier.end()) {
            const auto call = static_cast<std::size_t>(ball - earlier.begin()) + 1;
            return Stamp{*prize, call, !std::ranges::equal(calls.first(call), shout.calls)};
        }
    }
    return std::nullopt;
}

std::optional<bool> decisionOn(const Shout& shout, std::size_t call, const Match& match, PrizeIndex game)
{
    std::optional<bool> decision;
    for (const Claim& claim : match.prize(game).claims) {
        const auto* card = std::get_if<CardIndex>(&claim.claimant);
        if (card == nullptr || !shout.cards.contains(*card))
            continue;
        if (claim.accepted && std::cmp_greater_equal(claim.call, call))
            return true;
        if (!claim.accepted && turnsAway(claim, shout, call, callsFor(game, match)))
            decision = false;
    }
    return decision;
}

std::optional<std::size_t> callOfShout(const IndexSet& cards, const Match& match, PrizeIndex game)
{
    for (const auto& [token, seat] : match.seats()) {
        if (!seat.shout || !seat.shout->cards.meets(cards))
            continue;
        if (const auto stamp = stampOf(*seat.shout, match); stamp &&
                                                            match.positionOf(game).ofStage.contains(stamp->prize) &&
                                                            decisionOn(*seat.shout, stamp->call, match, game) != false)
            return stamp->call;
    }
    return std::nullopt;
}

} // namespace bingo::desk
