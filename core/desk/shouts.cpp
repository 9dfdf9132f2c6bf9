#include "core/desk/shouts.h"

#include "core/night/live.h"

namespace bingo::desk {
namespace {

/// Of the decisions on its cards since it arrived, whether any accepted one. Nothing if there is none.
std::optional<bool> decisionOn(const Shout& shout, const Prize& prize)
{
    std::optional<bool> isAccepted;
    for (const Claim& claim : prize.claims) {
        const auto* card = std::get_if<CardIndex>(&claim.claimant);
        if (card != nullptr && shout.cards.contains(*card) && std::cmp_greater_equal(claim.call, shout.call))
            isAccepted = isAccepted.value_or(false) || claim.accepted;
    }
    return isAccepted;
}

bool isOnLatestCall(const Shout& shout, PrizeIndex prize, const Match& match)
{
    return match.positionOf(liveGame(match)).ofStage.contains(prize) && match.gameOf(prize).calls.size() == shout.call;
}

/// `mayBeFalse` spares the judging of a hall's false claims to whoever wants only the wins.
std::vector<WaitingShout> waiting(const Match& match, bool mayBeFalse)
{
    std::vector<WaitingShout> queue;
    for (const auto& [token, seat] : match.seats()) {
        if (!seat.shout || seat.standing != Seat::Standing::Playing || !(seat.shout->wasWin || mayBeFalse))
            continue;
        const Shout& shout = *seat.shout;
        const auto prize = prizeOf(shout, match);
        if (!prize || fateOfShout(seat, match) != Fate::Waits)
            continue;
        Judgement judgement = judge({.cards = shout.cards, .prize = shout.prize}, match);
        if (judgement.mayAccept || (mayBeFalse && isOnLatestCall(shout, *prize, match)))
            queue.push_back({token, shout.cards, std::move(judgement)});
    }
    std::ranges::sort(queue, {}, [&match](const WaitingShout& one) {
        return std::tuple(!one.judgement.mayAccept, one.judgement.prize, one.judgement.call,
                          match.seats().at(one.seat).number);
    });
    return queue;
}

} // namespace

std::vector<WaitingShout> waitingShouts(const Match& match)
{
    return waiting(match, true);
}

std::optional<WaitingShout> waitingWin(const Match& match)
{
    const std::vector<WaitingShout> wins = waiting(match, false);
    return wins.empty() ? std::nullopt : std::optional(wins.front());
}

std::optional<Fate> fateOfShout(const Seat& seat, const Match& match)
{
    const auto prize = seat.shout ? prizeOf(*seat.shout, match) : std::nullopt;
    if (!seat.shout || !prize || match.job() != Job::Night)
        return std::nullopt;
    if (const auto isAccepted = decisionOn(*seat.shout, match.prize(*prize)))
        return *isAccepted ? Fate::Accepted : Fate::NoWin;
    return seat.shout->wasWin || isOnLatestCall(*seat.shout, *prize, match) ? Fate::Waits : Fate::NoWin;
}

} // namespace bingo::desk
