#include "core/desk/judgement.h"

#include "core/desk/claimants.h"
#include "core/desk/stamp.h"
#include "core/model/life.h"
#include "core/night/live.h"
#include "core/night/prizes.h"

namespace bingo::desk {
namespace {

Judgement judgeOn(Calls calls, PrizeIndex game, const ShownClaim& claim, const Match& match)
{
    const Prize& prize = match.prize(game);
    Judgement judgement{game, calls.size()};
    const CallSheet sheet(std::move(calls));
    const IndexSet cards = cardsFor(game, claim.cards, match);
    std::vector<ClaimCheck>& checks = judgement.checks;
    if (prize.pattern() == nullptr) {
        checks.emplace_back();
        return judgement;
    }
    if (cards.empty()) {
        checks = {checkReadNumbers(claim.readOut, *prize.pattern(), sheet, match.houseRules())};
        judgement.mayAccept = mayAccept(checks.front(), sheet);
        return judgement;
    }

    const Lineup lineup = lineupOf(cards, match, game);
    for (const CardIndex card : cards.indices())
        checks.push_back(checkCard(card, lineup, *prize.pattern(), sheet, match.houseRules()));
    std::ranges::stable_sort(checks, {},
                             [](const ClaimCheck& check) { return std::pair(check.verdict, check.missing.size()); });
    const auto complete =
        std::ranges::count_if(checks, [](const ClaimCheck& check) { return check.verdict < Verdict::NotYet; });
    checks.resize(std::max<std::ptrdiff_t>(1, complete));

    // Of a holder's cards, one that is too late has no share in the win of another.
    for (const ClaimCheck& check : checks) {
        if (const CardIndex card = check.card.value_or(0);
            !prize.hasAccepted(card) && check.isGood() == checks.front().isGood())
            judgement.undecided.push_back(card);
    }
    judgement.mayAccept = !judgement.undecided.empty() && mayAccept(checks.front(), sheet);
    return judgement;
}

/// A phone's claim loses nothing by the calls that were made while it waited.
Judgement judgeFor(PrizeIndex game, const ShownClaim& claim, const Match& match)
{
    const Calls calls = match.callsOf(game);
    if (const auto call = callOfShout(cardsFor(game, claim.cards, match), match, game); call && *call < calls.size()) {
        const auto end = calls.begin() + static_cast<std::ptrdiff_t>(*call);
        if (Judgement then = judgeOn({calls.begin(), end}, game, claim, match); then.mayAccept)
            return then;
    }
    return judgeOn(calls, game, claim, match);
}

/// Of several, a prize stays open for the rest of the call on which it is won.
std::vector<PrizeIndex> openPrizes(PrizeIndex live, const Match& match)
{
    std::vector<PrizeIndex> prizes;
    for (auto [prize, end] = match.positionOf(live).ofStage; prize < end; ++prize) {
        if (standingWins(match, prize).empty() || isJustWon(match, prize))
            prizes.push_back(prize);
    }
    return prizes.empty() ? std::vector{live} : prizes;
}

/// The earlier stages of the live game. Until that has a call, the last stage of the game before.
IndexSet::Run latePrizes(PrizeIndex live, const Match& match)
{
    if (match.continuesGame(live))
        return {match.positionOf(live).ofGame.begin, static_cast<std::uint32_t>(live)};
    const bool followsOne =
        live > 0 && !hasBegun(match, live) && match.gameOf(live - 1).deck == match.gameOf(live).deck;
    return followsOne ? match.positionOf(live - 1).ofStage : IndexSet::Run();
}

std::optional<PrizeIndex> chosenPrize(const Match& match)
{
    const auto* check = std::get_if<phase::Checking>(&match.desk().phase);
    return check != nullptr ? match.indexOf(check->prize) : std::nullopt;
}

} // namespace

std::vector<CardIndex> Judgement::cards() const
{
    std::vector<CardIndex> all;
    for (const ClaimCheck& check : checks) {
        if (check.card)
            all.push_back(*check.card);
    }
    return all;
}

Lineup lineupOf(const IndexSet& cards, const Match& match, PrizeIndex game)
{
    CardSelection selection = match.stageOf(game).cards;
    selection.inPlay = cards & selection.inPlay;
    return {match.deck(match.gameOf(game).deck), std::move(selection)};
}

PrizeIndex prizeOfCheck(const Match& match)
{
    return chosenPrize(match).value_or(liveGame(match));
}

Judgement judge(const ShownClaim& claim, const Match& match)
{
    const auto known = claim.prize != PrizeId::None ? match.indexOf(claim.prize) : chosenPrize(match);
    return known ? judgeFor(*known, claim, match) : judgeUnchosen(claim, match);
}

Judgement judgeUnchosen(const ShownClaim& claim, const Match& match)
{
    const PrizeIndex live = liveGame(match);
    std::vector<Judgement> open;
    for (const PrizeIndex prize : openPrizes(live, match))
        open.push_back(judgeFor(prize, claim, match));
    const Judgement& best = *std::ranges::max_element(open, {}, [](const Judgement& one) {
        return std::tuple(one.mayAccept, one.best().isGood(), one.best().completingCall, -one.best().missing.size());
    });

    const bool mayBeLate = !best.best().isGood() && !claim.cards.empty();
    for (auto [first, end] = latePrizes(live, match); mayBeLate && end > first; --end) {
        if (Judgement late = judgeFor(end - 1, claim, match); late.mayAccept && !hasClaimed(late, match))
            return late;
    }
    return best;
}

bool hasClaimed(const Judgement& judgement, const Match& match)
{
    return std::ranges::any_of(judgement.undecided, [&](CardIndex card) {
        return std::ranges::count(match.prize(judgement.prize).claims, Claimant(card), &Claim::claimant) > 0;
    });
}

const ShownClaim* claimInCheck(const Match& match)
{
    const auto* check = std::get_if<phase::Checking>(&match.desk().phase);
    return match.job() == Job::Night && check != nullptr && check->claim ? &*check->claim : nullptr;
}

std::vector<PrizeIndex> claimablePrizes(const Match& match)
{
    const IndexSet::Run live = match.positionOf(liveGame(match)).ofStage;
    std::vector<PrizeIndex> prizes;
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        if (const Prize& prize = match.prize(game);
            prize.pattern() != nullptr && (live.contains(game) || prize.finished))
            prizes.push_back(game);
    }
    return prizes;
}

} // namespace bingo::desk
