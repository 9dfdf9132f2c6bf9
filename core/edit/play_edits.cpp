#include "core/edit/play_edits.h"

#include "core/edit/game_edits.h"
#include "core/model/life.h"
#include "core/platform/message.h"
#include "core/play/claims.h"

namespace bingo::edits::playing {
namespace {

GameIndex unfinished(const Match& match, GameIndex game)
{
    if (match.game(game).details.finished)
        throw GameIsFinished(match, game);
    return game;
}

const Pattern& patternOf(const Match& match, GameIndex game)
{
    const Pattern* pattern = match.game(unfinished(match, game)).pattern();
    if (pattern == nullptr)
        throw Error(Message::tr("a scored game has no claims"));
    return *pattern;
}

Edit decide(const Match& match, GameIndex game, Claimant claimant, const ClaimCheck& check, bool accepted)
{
    const CallSheet sheet(match.callsOf(game));
    if (accepted && !mayAccept(check, sheet))
        throw Error(Message::tr("that claim is not a win, so it cannot be accepted"));
    Edit edit = decideClaim(match, game, std::move(claimant), accepted);
    Claim& claim = std::get<change::SetClaims>(edit.front()).value.back();
    claim.ball = sheet.latest();
    claim.wasComplete = check.completingCall.has_value();
    return edit;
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
    const GameIndex stage = unfinished(match, callingStage(match, unfinished(match, game)));
    Edit edit = edits::call(match, stage, balls);
    for (GameIndex prize = stage; prize < prizesWith(match, stage).end; ++prize) {
        if (auto claims = claimsAfter(balls, match, prize); claims != match.game(prize).claims)
            edit.emplace_back(change::SetClaims{prize, std::move(claims)});
    }
    return edit;
}

Edit recall(const Match& match, GameIndex game, Ball ball)
{
    return edits::recall(match, unfinished(match, game), ball);
}

Edit correct(const Match& match, GameIndex game, Ball miscalled, Ball ball)
{
    const GameIndex last = callingStage(match, unfinished(match, game));
    // A later stage may have called the new ball itself.
    std::ignore = edits::call(match, last, {ball});
    return edits::correct(match, game, miscalled, ball);
}

Edit clearCalls(const Match& match, GameIndex game)
{
    return replaceCalls(unfinished(match, game), {});
}

Calls dropCalled(Calls& balls, const Match& match, GameIndex game)
{
    const NumberSet called(match.callsOf(callingStage(match, game)));
    const auto repeats = std::ranges::stable_partition(balls, [called](Ball ball) { return !called.contains(ball); });
    Calls dropped(repeats.begin(), repeats.end());
    balls.erase(repeats.begin(), repeats.end());
    return dropped;
}

Edit loadCalls(const Match& match, GameIndex game, std::span<const Calls> loaded, CallPlacement placement)
{
    if (placement == CallPlacement::AfterThese)
        game = callingStage(match, unfinished(match, game));
    Edit edit = edits::loadCalls(match, placement == CallPlacement::NewGame ? game : unfinished(match, game), loaded,
                                 placement);
    Match after = match;
    applyEdit(after, edit);
    const bool addsGames = after.games().size() > match.games().size();
    std::ranges::move(finishOthers(after, addsGames ? after.games().size() - 1 : game), std::back_inserter(edit));
    return edit;
}

Edit decideCard(const Match& match, GameIndex game, CardIndex card, bool accepted)
{
    const ClaimCheck check = checkCard(card, Lineup(match, game), patternOf(match, game),
                                       CallSheet(match.callsOf(game)), match.houseRules());
    return decide(match, game, card, check, accepted);
}

Edit decideNumbers(const Match& match, GameIndex game, Label name, NumberSet numbers, bool accepted)
{
    const ClaimCheck check =
        checkReadNumbers(numbers, patternOf(match, game), CallSheet(match.callsOf(game)), match.houseRules());
    return decide(match, game, std::move(name), check, accepted);
}

Edit withdrawClaim(const Match& match, GameIndex game, std::size_t claim)
{
    return edits::withdrawClaim(match, unfinished(match, game), claim);
}

Edit reviseGame(const Match& match, GameIndex game, const GameDetails& details, const Goal& goal)
{
    const Game& old = match.game(game);
    if (details.continuesPrevious && !old.details.continuesPrevious && hasOwnPlay(old))
        throw Error(Message::tr("a game that has calls of its own cannot be made to continue another"));
    return edits::reviseGame(match, game, details, goal);
}

} // namespace bingo::edits::playing
