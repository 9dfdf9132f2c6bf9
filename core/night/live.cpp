#include "core/night/live.h"

#include "core/edit/call_edits.h"
#include "core/edit/life_edits.h"
#include "core/model/game_number.h"
#include "core/model/life.h"
#include "core/platform/message.h"
#include "core/play/claims.h"

#include <algorithm>

namespace bingo {

PrizeIndex liveGame(const Match& match)
{
    return match.positionOf(match.indexOf(match.desk().live).value_or(0)).ofStage.begin;
}

std::optional<PrizeIndex> gameAfter(const Match& match, PrizeIndex game)
{
    const std::size_t count = match.prizeCount();
    for (std::size_t step = 1; step < count; ++step) {
        if (const PrizeIndex next = (game + step) % count;
            !match.prize(next).finished && match.positionOf(next).ofStage.begin == next)
            return next;
    }
    return std::nullopt;
}

bool hasAcceptedClaim(const Prize& game)
{
    return std::ranges::any_of(game.claims, &Claim::accepted);
}

std::size_t winsFrom(const Match& match, PrizeIndex first, PrizeIndex last)
{
    std::size_t wins = 0;
    for (PrizeIndex game = first; game <= last; ++game)
        wins += std::ranges::count_if(match.prize(game).claims, &Claim::accepted);
    return wins;
}

bool isJustWon(const Match& match, PrizeIndex game)
{
    return std::ranges::any_of(match.prize(game).claims, [calls = match.callsOf(game)](const Claim& claim) {
        return claim.accepted && claim.call == std::ssize(calls) &&
               (!claim.ball || (!calls.empty() && calls.back() == claim.ball));
    });
}

std::optional<ClaimPlace> spoiledClaim(const Match& match, PrizeIndex game)
{
    for (PrizeIndex stage = match.positionOf(game).ofGame.begin; stage <= game; ++stage) {

        if (const auto spoiled = spoiledClaims(match, stage, match.callsOf(stage)); !spoiled.empty())
            return ClaimPlace{stage, spoiled.front()};
    }
    return std::nullopt;
}

int minutesOfIntervalBefore(const Match& match, PrizeIndex game)
{
    const bool isAhead = game > 0 && match.prize(game - 1).finished && !hasOwnPlay(match, game);
    return isAhead ? match.stageOf(game - 1).intervalMinutes : 0;
}

Edit edits::evenIfFinished(const Match& match, PrizeIndex game, const std::function<Edit(const Match&)>& decide)
{
    Match open = match;
    applyEdit(open, reopen(match, game));
    return decide(open);
}

Edit edits::makeLive(const Match& match, PrizeIndex game)
{
    const IndexSet::Run prizes = match.positionOf(game).ofStage;
    game = prizes.begin;
    Edit edit;
    if (const PrizeIndex later = callingStage(match, game); later != game) {
        // Calls only ever go at the end, so the stage takes over those that were made after it.
        for (PrizeIndex stage = prizes.end; stage < match.positionOf(later).ofStage.end; ++stage) {
            if (hasAcceptedClaim(match.prize(stage)))
                throw Error(Message::tr("stage %1 has been won since; a late claim for an earlier stage is checked "
                                        "with F8 and then Page Up",
                                        GameNumber(match, stage).text()));
            edit.emplace_back(change::SetClaims{stage, {}});
        }
    }
    edit += makeCallingStage(match, game);
    DeskState desk = match.desk();
    desk.live = match.prize(game).id;
    edit.emplace_back(change::SetDesk{std::move(desk)});
    edit += finishOthers(match, game);
    for (PrizeIndex prize = prizes.begin; prize < prizes.end; ++prize) {
        if (match.prize(prize).finished)
            edit += reopen(match, prize);
    }
    return edit;
}

Edit edits::withLastLoadedLive(const Match& match, Edit edit)
{
    Match after = match;
    applyEdit(after, edit);
    if (match.job() == Job::Night && after.prizeCount() > match.prizeCount())
        edit += makeLive(after, after.prizeCount() - 1);
    return edit;
}

Edit edits::withLiveGameKept(const Match& match, Edit edit)
{
    if (edit.empty() || match.job() != Job::Night || match.indexOf(match.desk().live) || !hasPlay(match) ||
        holdsAny<change::SetDesk>(edit))
        return edit;
    DeskState desk = match.desk();
    desk.live = match.prize(0).id;
    edit.insert(edit.begin(), change::SetDesk{std::move(desk)});
    return edit;
}

} // namespace bingo
