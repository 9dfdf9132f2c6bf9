#include "core/edit/call_edits.h"

#include "core/edit/game_edits.h"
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

} // namespace

Edit call(const Match& match, GameIndex game, const Calls& balls)
{
    const CallSheet sheet(match.callsOf(game));
    Calls calls = match.game(game).calls;
    for (const Ball ball : balls) {
        checkNotCalled(sheet, ball);
        calls.push_back(ball);
    }
    return {change::SetCalls{game, std::move(calls)}};
}

Edit recall(const Match& match, GameIndex game, Ball ball)
{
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
    callToChange(match, game, miscalled);
    checkNotCalled(CallSheet(match.callsOf(game)), ball);
    const GameIndex caller = gameThatCalled(match, game, miscalled);
    Calls calls = match.game(caller).calls;
    std::ranges::replace(calls, miscalled, ball);
    return {change::SetCalls{caller, std::move(calls)}};
}

Edit replaceCalls(GameIndex game, Calls balls)
{
    return {change::SetClaims{game, {}}, change::SetCalls{game, std::move(balls)}};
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
    if (placement == CallPlacement::NewGame)
        return appendGames(match, game, loaded);
    Edit edit =
        placement == CallPlacement::AfterThese ? call(match, game, loaded.front()) : replaceCalls(game, loaded.front());
    std::ranges::move(appendGames(match, game, loaded.subspan(1)), std::back_inserter(edit));
    return edit;
}

Edit decideClaim(const Match& match, GameIndex game, Claimant claimant, bool accepted)
{
    std::vector<Claim> claims = match.game(game).claims;
    if (const auto* card = std::get_if<CardIndex>(&claimant); card != nullptr && match.game(game).hasAccepted(*card))
        throw Error(Message::tr("this card's claim has been accepted already"));
    claims.push_back({std::move(claimant), static_cast<int>(match.callsOf(game).size()), accepted});
    return {change::SetClaims{game, std::move(claims)}};
}

Edit withdrawClaim(const Match& match, GameIndex game, std::size_t claim)
{
    std::vector<Claim> claims = match.game(game).claims;
    if (claim >= claims.size())
        throw Error(Message::tr("the game has no such claim"));
    claims.erase(claims.begin() + static_cast<std::ptrdiff_t>(claim));
    return {change::SetClaims{game, std::move(claims)}};
}

} // namespace bingo::edits
