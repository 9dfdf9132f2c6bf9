#include "core/edit/call_edits.h"

#include "core/edit/game_edits.h"
#include "core/model/life.h"
#include "core/platform/message.h"
#include "core/play/call_sheet.h"

#include <algorithm>

namespace bingo::edits {
namespace {

void checkNotCalled(const CallSheet& sheet, Ball ball)
{
    if (const auto call = sheet.callOf(ball))
        throw Error(Message::tr("%1 has been called already, on call %2", ball.number(), *call));
}

int callToChange(const Match& match, PrizeIndex game, Ball ball)
{
    const auto call = CallSheet(match.callsOf(game)).callOf(ball);
    if (!call)
        throw Error(Message::tr("%1 has not been called", ball.number()));
    return *call;
}

bool holdsNoCalls(std::span<const Calls> games)
{
    return games.empty() || (games.size() == 1 && games.front().empty());
}

/// Gives the stage other calls of its own.
Edit replaceCalls(const Match& match, PrizeIndex index, Calls balls)
{
    checkUnfinished(match, index);
    const std::size_t stage = match.positionOf(index).stage;
    Game game = match.gameOf(index);
    game.start(stage);
    const auto old = ownCallsOf(match, index);
    std::erase_if(game.calls, [gone = NumberSet(old)](Ball ball) { return gone.contains(ball); });
    std::erase_if(balls, [others = NumberSet(game.calls)](Ball ball) { return others.contains(ball); });
    game.calls.insert(game.calls.begin() + static_cast<std::ptrdiff_t>(game.stages[stage].startsAt.value_or(0)),
                      balls.begin(), balls.end());
    for (Stage& later : std::span(game.stages).subspan(stage + 1)) {
        if (later.startsAt)
            later.startsAt = *later.startsAt - old.size() + balls.size();
    }
    for (Prize& prize : game.stages[stage].prizes)
        prize.claims.clear();
    return {change::ReplaceGame{match.positionOf(index).ofGame.begin, std::move(game)}};
}

} // namespace

PrizeIndex callingStage(const Match& match, PrizeIndex game)
{
    PrizeIndex last = match.positionOf(game).ofGame.end - 1;
    while (last > game && !hasOwnPlay(match, last))
        --last;
    return match.positionOf(last).ofStage.begin;
}

Edit makeCallingStage(const Match& match, PrizeIndex game)
{
    const Position position = match.positionOf(game);
    Edit edit;
    for (PrizeIndex later = position.ofGame.end; later > position.ofStage.end;) {
        later = match.positionOf(later - 1).ofStage.begin;
        if (match.stageOf(later).startsAt)
            edit.emplace_back(change::SetStart{later, std::nullopt});
    }
    for (PrizeIndex stage = position.ofGame.begin; stage <= game; stage = match.positionOf(stage).ofStage.end) {
        if (!match.stageOf(stage).startsAt)
            edit.emplace_back(change::SetStart{stage, match.gameOf(game).calls.size()});
    }
    return edit;
}

Edit call(const Match& match, PrizeIndex game, const Calls& balls)
{
    const PrizeIndex stage = callingStage(match, game);
    checkUnfinished(match, game);
    checkUnfinished(match, stage);
    const CallSheet sheet(match.callsOf(stage));
    Calls calls = sheet.calls();
    for (const Ball ball : balls) {
        checkNotCalled(sheet, ball);
        calls.push_back(ball);
    }
    Edit edit = makeCallingStage(match, stage);
    edit.emplace_back(change::SetCalls{stage, std::move(calls)});

    return edit;
}

Edit recall(const Match& match, PrizeIndex game, Ball ball)
{
    checkUnfinished(match, game);
    const int recalledCall = callToChange(match, game, ball);
    Edit edit;
    for (auto [index, end] = match.positionOf(game).ofGame; index < end; ++index) {
        const auto start = match.stageOf(index).startsAt;
        if (match.positionOf(index).prize == 0 && start && std::cmp_greater_equal(*start, recalledCall))
            edit.emplace_back(change::SetStart{index, *start - 1});

        // A claim keeps pointing at the ball that it was made on.
        std::vector<Claim> claims = match.prize(index).claims;
        for (Claim& claim : claims)
            claim.call -= claim.call >= recalledCall ? 1 : 0;
        if (claims != match.prize(index).claims)
            edit.emplace_back(change::SetClaims{index, std::move(claims)});
    }
    Calls calls = match.gameOf(game).calls;
    std::erase(calls, ball);
    edit.emplace_back(change::SetCalls{game, std::move(calls)});
    return edit;
}

Edit correct(const Match& match, PrizeIndex game, Ball miscalled, Ball ball)
{
    checkUnfinished(match, game);
    Calls calls = match.gameOf(game).calls;
    checkNotCalled(CallSheet(calls), ball);
    callToChange(match, game, miscalled);
    std::ranges::replace(calls, miscalled, ball);
    return {change::SetCalls{game, std::move(calls)}};
}

Edit clearCalls(const Match& match, PrizeIndex game)
{
    return replaceCalls(match, game, {});
}

Calls dropCalled(Calls& balls, const Match& match, PrizeIndex game)
{
    const NumberSet called(match.gameOf(game).calls);
    const auto repeats = std::ranges::stable_partition(balls, [called](Ball ball) { return !called.contains(ball); });
    Calls dropped(repeats.begin(), repeats.end());
    balls.erase(repeats.begin(), repeats.end());
    return dropped;
}

std::optional<CallPlacement> obviousPlacement(const Match& match, PrizeIndex game, std::span<const Calls> loaded)
{
    if (ownCallsOf(match, game).empty() || holdsNoCalls(loaded))
        return CallPlacement::AfterThese;
    if (loaded.size() > 1)
        return CallPlacement::NewGame;
    return std::nullopt;
}

Edit loadCalls(const Match& match, PrizeIndex game, std::span<const Calls> loaded, CallPlacement placement)
{
    if (holdsNoCalls(loaded))
        throw Error(Message::tr("the file holds no calls"));
    Edit edit;
    if (placement == CallPlacement::AfterThese) {
        edit = call(match, game, loaded.front());
        game = callingStage(match, game);
    } else if (placement == CallPlacement::InPlaceOfThese) {
        edit = replaceCalls(match, game, loaded.front());
    }
    const auto newGames = loaded.subspan(placement == CallPlacement::NewGame ? 0 : 1);
    edit += appendGames(match, game, newGames);

    Match after = match;
    applyEdit(after, edit);
    const PrizeIndex running = newGames.empty() ? game : after.prizeCount() - 1;
    edit += finishOthers(after, running);
    return edit;
}

} // namespace bingo::edits
