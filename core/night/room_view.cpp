#include "core/night/room_view.h"

#include "core/model/life.h"
#include "core/night/house_options.h"
#include "core/night/live.h"
#include "core/night/prizes.h"
#include "core/night/words.h"

namespace bingo {

RoomGame RoomGame::of(const Match& match, PrizeIndex game)
{
    const Prize& facts = match.prize(game);
    const Prize& first = match.prize(match.positionOf(game).ofGame.begin);

    RoomGame shown{facts.id,          first.id,
                   {match, game},     facts.name.empty() ? first.name : facts.name,
                   facts.goal,        words::worth(facts.award, match, game),
                   facts.bonus.calls, words::worth(facts.bonus.award, match, game)};

    shown.currency = match.accounts().tariff.currency;
    if (match.deckOf(game).binding() != nullptr)
        shown.page = match.stageOf(game).cards.page;

    const std::vector<Payout> payouts = payoutsOf(match, game);
    for (const Claim& claim : standingWins(match, game)) {
        RoomWinner winner{knownAs(claim, match.deckOf(game)), std::string(holderOf(claim.claimant, match, game)),
                          earnsBonus(match, game, claim.call)};
        for (const Payout& payout : payouts)
            winner.part += payout.claimant == claim.claimant ? payout.amount : 0;
        winner.hasWonDraw = drawWinnerOf(match, game) && claim.claimant == Claimant(*drawWinnerOf(match, game));
        shown.winners.push_back(std::move(winner));
    }
    shown.isJustWon = bingo::isJustWon(match, game);
    const IndexSet::Run prizes = match.positionOf(game).ofStage;
    shown.isPrize = prizes.end - prizes.begin > 1;
    return shown;
}

RoomScores RoomScores::of(const GameState& state)
{
    const Lineup& lineup = state.lineup();
    RoomScores scores{.calls = state.sheet().calls(), .isDecided = state.isDecided()};
    for (const Place place : std::span(state.ranking()).first(std::min<std::size_t>(lineup.size(), mostListed)))
        scores.players.push_back({lineup.label(place).text(), state.positionOf(place), state.points(place),
                                  lineup.hand(place), state.isLeading(place)});
    return scores;
}

bool RoomView::isJustWon() const
{
    return std::ranges::any_of(contests(),
                               [](const RoomGame& contest) { return contest.isJustWon && !contest.winners.empty(); });
}

bool RoomView::isAllWon() const
{
    return std::ranges::none_of(contests(), [](const RoomGame& contest) { return contest.winners.empty(); });
}

RoomClaim RoomClaim::of(std::span<const ClaimCheck> checks, const Lineup& lineup, const CallSheet& sheet)
{
    RoomClaim claim{.verdict = checks.front().verdict, .missing = checks.front().missing};
    for (const ClaimCheck& check : checks) {
        if (!check.card)
            continue;
        const Card& card = lineup.handOfCard(*check.card).card;
        claim.cards.push_back({lineup.deck().knownAs(*check.card), std::string(lineup.holder(*check.card)), card,
                               sheet.marks(card), check.way});
    }
    return claim;
}

} // namespace bingo
