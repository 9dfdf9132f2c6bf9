#include "core/edit/call_edits.h"

#include "core/edit/game_edits.h"
#include "core/model/life.h"
#include "core/platform/message.h"
#include "core/play/claims.h"

#include <algorithm>

namespace bingo::edits {
namespace {

void checkNotCalled(const CallSheet& sheet, Ball ball)
{
    if (const auto call = sheet.callOf(ball))
        throw Error(Message::tr("%1 has been called already, on call %2", ball.number(), *call));
}

int callToChange(const Match& match, GameIndex game, Ball ball)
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

GameIndex gameThatCalled(const Match& match, GameIndex game, Ball ball)
{
    GameIndex link = match.firstOfChain(game);
    while (!NumberSet(match.game(link).calls).contains(ball))
        ++link;
    return link;
}

/// A win whose ball was taken back moves to the call that makes it whole again.
std::vector<Claim> claimsAfter(const Calls& balls, const Match& match, GameIndex game)
{
    const Game& facts = match.game(game);
    std::vector<Claim> claims = facts.claims;
    if (std::ranges::none_of(claims, &Claim::accepted))
        return claims;
    Calls calls = match.callsOf(game);
    for (const Ball ball : balls) {
        const std::vector<std::size_t> before = spoiledClaims(facts, match.deck(facts.deck), calls);
        calls.push_back(ball);
        const std::vector<std::size_t> after = spoiledClaims(facts, match.deck(facts.deck), calls);
        for (std::size_t index = 0; index < claims.size(); ++index) {
            Claim& claim = claims[index];
            const bool isWholeAgain = std::ranges::count(before, index) > std::ranges::count(after, index);
            if (claim.accepted &&
                (isWholeAgain || (std::holds_alternative<Label>(claim.claimant) && claim.ball == ball)))
                std::tie(claim.call, claim.ball) = std::pair(static_cast<int>(calls.size()), ball);
        }
    }
    return claims;
}

Edit replaceCalls(const Match& match, GameIndex game, Calls balls)
{
    checkUnfinished(match, game);
    return {change::SetClaims{game, {}}, change::SetCalls{game, std::move(balls)}};
}

} // namespace

GameIndex callingStage(const Match& match, GameIndex game)
{
    game = prizesWith(match, game).begin;
    GameIndex stage = endOfStages(match, game) - 1;
    while (stage > game && !hasOwnPlay(match.game(stage)))
        --stage;
    return prizesWith(match, stage).begin;
}

Edit call(const Match& match, GameIndex game, const Calls& balls)
{
    const GameIndex stage = callingStage(match, game);
    checkUnfinished(match, game);
    checkUnfinished(match, stage);
    const CallSheet sheet(match.callsOf(stage));
    Calls calls = match.game(stage).calls;
    for (const Ball ball : balls) {
        checkNotCalled(sheet, ball);
        calls.push_back(ball);
    }
    Edit edit{change::SetCalls{stage, std::move(calls)}};
    for (GameIndex prize = stage; prize < prizesWith(match, stage).end; ++prize) {
        if (auto claims = claimsAfter(balls, match, prize); claims != match.game(prize).claims)
            edit.emplace_back(change::SetClaims{prize, std::move(claims)});
    }
    return edit;
}

Edit recall(const Match& match, GameIndex game, Ball ball)
{
    checkUnfinished(match, game);
    const int recalledCall = callToChange(match, game, ball);
    Edit edit;
    GameIndex link = gameThatCalled(match, game, ball);
    do {
        if (Calls calls = match.game(link).calls; std::erase(calls, ball) > 0)
            edit.emplace_back(change::SetCalls{link, std::move(calls)});

        // A claim keeps pointing at the ball that it was made on.
        std::vector<Claim> claims = match.game(link).claims;
        for (Claim& claim : claims)
            claim.call -= claim.call >= recalledCall ? 1 : 0;
        if (claims != match.game(link).claims)
            edit.emplace_back(change::SetClaims{link, std::move(claims)});
        ++link;
    } while (link < match.games().size() && match.continuesPrevious(link));
    return edit;
}

Edit correct(const Match& match, GameIndex game, Ball miscalled, Ball ball)
{
    checkUnfinished(match, game);
    // A later stage may have called the new ball itself.
    checkNotCalled(CallSheet(match.callsOf(callingStage(match, game))), ball);
    callToChange(match, game, miscalled);
    const GameIndex caller = gameThatCalled(match, game, miscalled);
    Calls calls = match.game(caller).calls;
    std::ranges::replace(calls, miscalled, ball);
    return {change::SetCalls{caller, std::move(calls)}};
}

Edit clearCalls(const Match& match, GameIndex game)
{
    return replaceCalls(match, game, {});
}

Calls dropCalled(Calls& balls, const Match& match, GameIndex game)
{
    const NumberSet called(match.callsOf(callingStage(match, game)));
    const auto repeats = std::ranges::stable_partition(balls, [called](Ball ball) { return !called.contains(ball); });
    Calls dropped(repeats.begin(), repeats.end());
    balls.erase(repeats.begin(), repeats.end());
    return dropped;
}

std::optional<CallPlacement> obviousPlacement(const Game& game, std::span<const Calls> loaded)
{
    if (game.calls.empty() || holdsNoCalls(loaded))
        return CallPlacement::AfterThese;
    if (loaded.size() > 1)
        return CallPlacement::NewGame;
    return std::nullopt;
}

Edit loadCalls(const Match& match, GameIndex game, std::span<const Calls> loaded, CallPlacement placement)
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
    std::ranges::move(appendGames(match, game, newGames), std::back_inserter(edit));

    Match after = match;
    applyEdit(after, edit);
    const GameIndex running = newGames.empty() ? game : after.games().size() - 1;
    std::ranges::move(finishOthers(after, running), std::back_inserter(edit));
    return edit;
}

} // namespace bingo::edits
