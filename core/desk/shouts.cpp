#include "core/desk/shouts.h"

#include "core/desk/stamp.h"
#include "core/night/live.h"

namespace bingo::desk {
namespace {

struct Standing {
    Fate fate;
    /// Only of one that waits.
    Judgement judgement = {};
    bool isUrgent = false;
};

/// Unless `mayBeFalse`, one that can only be false is not judged, of which a hall may have many.
std::optional<Standing> standingOf(const Seat& seat, const Match& match, bool mayBeFalse = true)
{
    if (!seat.shout || seat.standing != Seat::Standing::Playing || match.job() != Job::Night)
        return std::nullopt;
    const Shout& shout = *seat.shout;
    const auto stamp = stampOf(shout, match);
    if (!stamp || match.prize(stamp->prize).pattern() == nullptr)
        return std::nullopt;
    if (const auto isAccepted = decisionOn(shout, stamp->call, match, stamp->prize))
        return Standing{*isAccepted ? Fate::Accepted : Fate::NoWin};
    const bool isOnLatestCall = match.positionOf(liveGame(match)).ofStage.contains(stamp->prize) &&
                                match.gameOf(stamp->prize).calls.size() == stamp->call;
    if (!shout.wasComplete && !stamp->isCorrected && !(isOnLatestCall && mayBeFalse))
        return Standing{Fate::NoWin};

    Judgement judgement = judge({.cards = shout.cards, .prize = shout.prize}, match);
    const ClaimCheck& best = judgement.best();
    const bool wasComplete = stamp->isCorrected
                                 ? best.completingCall && std::cmp_less_equal(*best.completingCall, stamp->call)
                                 : shout.wasComplete;
    const bool isUrgent =
        wasComplete && (judgement.mayAccept || (best.verdict == Verdict::TooLate && !hasClaimed(judgement, match)));
    return Standing{isUrgent || isOnLatestCall ? Fate::Waits : Fate::NoWin, std::move(judgement), isUrgent};
}

std::vector<WaitingShout> waiting(const Match& match, bool mayBeFalse)
{
    std::vector<WaitingShout> queue;
    for (const auto& [token, seat] : match.seats()) {
        if (auto standing = standingOf(seat, match, mayBeFalse);
            seat.shout && standing && standing->fate == Fate::Waits)
            queue.push_back({token, seat.shout->cards, std::move(standing->judgement), standing->isUrgent});
    }
    std::ranges::sort(queue, {}, [&match](const WaitingShout& one) {
        return std::tuple(!one.isUrgent, !one.judgement.mayAccept, one.judgement.prize, one.judgement.call,
                          match.seats().at(one.seat).number);
    });
    return queue;
}

} // namespace

std::vector<WaitingShout> waitingShouts(const Match& match)
{
    return waiting(match, true);
}

std::optional<WaitingShout> urgentShout(const Match& match)
{
    const std::vector<WaitingShout> queue = waiting(match, false);
    return !queue.empty() && queue.front().isUrgent ? std::optional(queue.front()) : std::nullopt;
}

std::optional<Fate> fateOfShout(const Seat& seat, const Match& match)
{
    const auto standing = standingOf(seat, match);
    return standing ? std::optional(standing->fate) : std::nullopt;
}

} // namespace bingo::desk
