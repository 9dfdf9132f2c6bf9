#include "core/night/room_view.h"

#include "core/model/life.h"
#include "core/night/house_options.h"
#include "core/night/live.h"

namespace bingo {

RoomGame RoomGame::of(const Match& match, GameIndex game)
{
    const Game& facts = match.game(game);
    const Game& first = match.game(match.firstOfChain(game));
    const GameNotes notes = match.notes().of(facts);
    RoomGame shown{facts.id,         first.id,
                   {match, game},    facts.details.name.empty() ? first.details.name : facts.details.name,
                   facts.goal,       facts.details.prize,
                   notes.bonusCalls, notes.bonusPrize};

    const CallSheet sheet(match.callsOf(game));
    for (const Claim& claim : facts.claims) {
        if (!claim.accepted)
            continue;
        RoomWinner winner{labelOf(claim, match.deckOf(game)), {}, earnsBonus(match, game, claim.call)};
        if (const auto* card = std::get_if<CardIndex>(&claim.claimant)) {
            const Lineup alone(match.deck(facts.deck),
                               {IndexSet::of(*card), facts.cards.replacements, facts.cards.holders});
            if (facts.pattern() == nullptr || !sheet.completingCall(alone.card(0), *facts.pattern()))
                continue;
            winner.holder = alone.holder(*card);
        } else if (claim.ball && !sheet.callOf(*claim.ball)) {
            continue;
        }
        shown.winners.push_back(std::move(winner));
    }
    shown.isJustWon = bingo::isJustWon(match, game);
    const IndexSet::Run prizes = prizesWith(match, game);
    shown.isPrize = prizes.end - prizes.begin > 1;
    return shown;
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
        claim.cards.push_back({lineup.deck().label(*check.card), std::string(lineup.holder(*check.card)), card,
                               sheet.marks(card), check.way});
    }
    return claim;
}

} // namespace bingo
