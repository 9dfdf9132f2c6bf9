#include "core/edit/claim_edits.h"

#include "core/edit/call_edits.h"
#include "core/platform/message.h"
#include "core/play/claims.h"

namespace bingo::edits {
namespace {

const Pattern& patternToClaim(const Match& match, PrizeIndex game)
{

    const Pattern* pattern = match.prize(game).pattern();
    if (pattern == nullptr)
        throw Error(Message::tr("a scored game has no claims"));
    return *pattern;
}

Edit decide(const Match& match, PrizeIndex game, Claimant claimant, const ClaimCheck& check, const CallSheet& sheet,
            bool accepted)
{
    if (accepted && !mayAccept(check, sheet))
        throw Error(Message::tr("that claim is not a win, so it cannot be accepted"));
    if (const auto* card = std::get_if<CardIndex>(&claimant); card != nullptr && match.prize(game).hasAccepted(*card))
        throw Error(Message::tr("this card's claim has been accepted already"));
    std::vector<Claim> claims = match.prize(game).claims;
    claims.push_back({std::move(claimant), sheet.count(), accepted, sheet.latest(), check.completingCall.has_value()});
    Edit edit = match.stageOf(game).startsAt ? Edit() : makeCallingStage(match, game);
    edit.emplace_back(change::SetClaims{game, std::move(claims)});
    return edit;
}

} // namespace

Edit decideCard(const Match& match, PrizeIndex game, CardIndex card, bool accepted, std::optional<std::size_t> call)
{
    Calls calls = match.callsOf(game);
    if (call && *call < calls.size())
        calls.erase(calls.begin() + static_cast<std::ptrdiff_t>(*call), calls.end());
    const CallSheet sheet(std::move(calls));
    const ClaimCheck check =
        checkCard(card, Lineup(match, game), patternToClaim(match, game), sheet, match.houseRules());
    return decide(match, game, card, check, sheet, accepted);
}

Edit decideNumbers(const Match& match, PrizeIndex game, Label name, NumberSet numbers, bool accepted)
{
    const CallSheet sheet(match.callsOf(game));
    const ClaimCheck check = checkReadNumbers(numbers, patternToClaim(match, game), sheet, match.houseRules());
    return decide(match, game, std::move(name), check, sheet, accepted);
}

Edit withdrawClaim(const Match& match, PrizeIndex game, std::size_t claim)
{

    std::vector<Claim> claims = match.prize(game).claims;
    if (claim >= claims.size())
        throw Error(Message::tr("the game has no such claim"));
    claims.erase(claims.begin() + static_cast<std::ptrdiff_t>(claim));
    Edit edit = match.stageOf(game).startsAt ? Edit() : makeCallingStage(match, game);
    edit.emplace_back(change::SetClaims{game, std::move(claims)});
    return edit;
}

} // namespace bingo::edits
