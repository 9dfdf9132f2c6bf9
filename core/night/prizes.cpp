#include "core/night/prizes.h"

#include "core/model/life.h"
#include "core/model/lineup.h"
#include "core/night/house_options.h"
#include "core/platform/message.h"
#include "core/play/call_sheet.h"
#include "core/play/claims.h"

#include <algorithm>
#include <ranges>

namespace bingo {
namespace {

Terms todaysTerms(const Accounts& accounts)
{
    return {Flows(accounts).takings(), accounts.tariff.rounding};
}

void share(std::vector<Payout>& payouts, std::span<const Claim> wins, bool isBonus, const Match& match, PrizeIndex game)
{
    const Prize& prize = match.prize(game);
    const Award& award = isBonus ? prize.bonus.award : prize.award;
    const Money part = termsOf(match, game).rounding.partOf(sumOf(award, match, game).value_or(0), wins.size());
    for (const Claim& win : wins)
        payouts.push_back(
            {prize.id, win.claimant, knownAs(win, match.deckOf(game)), isBonus, wins.size(), part, award.thing});
}

} // namespace

bool countsMoney(const Match& match)
{
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        if (match.prize(game).award.hasMoney() || match.prize(game).bonus.award.hasMoney())
            return true;
    }
    return match.accounts().tariff.hasPrices() || !match.accounts().extras.empty() ||
           std::ranges::any_of(match.payouts(), [](const auto& entry) { return entry.second.amount > 0; });
}

Terms termsOf(const Match& match, PrizeIndex game)
{
    const auto fixed = match.accounts().fixedTerms.find(match.prize(game).id);
    return fixed != match.accounts().fixedTerms.end() ? fixed->second : todaysTerms(match.accounts());
}

std::optional<Money> sumOf(const Award& award, const Match& match, PrizeIndex game)
{
    if (const auto* part = std::get_if<Share>(&award.money)) {
        const Terms terms = termsOf(match, game);
        return part->of(terms.takings) / terms.rounding.step * terms.rounding.step;
    }
    return award.hasMoney() ? std::optional(std::get<Money>(award.money)) : std::nullopt;
}

bool isBorneOut(const Claim& claim, const Match& match, PrizeIndex game)
{
    const CallSheet sheet(match.callsOf(game));
    const auto* card = std::get_if<CardIndex>(&claim.claimant);
    if (card == nullptr)
        return !claim.ball || sheet.callOf(*claim.ball);
    const Lineup alone(match.deck(match.gameOf(game).deck),
                       {IndexSet::of(*card), match.stageOf(game).cards.replacements});
    const Pattern* pattern = match.prize(game).pattern();
    return pattern != nullptr && sheet.completingCall(alone.card(0), *pattern);
}

bool isAnnounced(const Claimant& winner, const Match& match, PrizeIndex game)
{
    return std::ranges::any_of(std::views::values(match.payouts()),
                               [&, id = match.prize(game).id](const Payout& payout) {
                                   return payout.prize == id && payout.claimant == winner;
                               });
}

std::vector<Claim> standingWins(const Match& match, PrizeIndex game)
{
    std::vector<Claim> wins;
    std::ranges::copy_if(match.prize(game).claims, std::back_inserter(wins), [&](const Claim& claim) {
        return claim.accepted && isAnnounced(claim.claimant, match, game);
    });
    return wins;
}

std::optional<Claim> winOf(const Payout& payout, const Match& match, PrizeIndex game)
{
    const std::vector<Claim>& claims = match.prize(game).claims;
    const auto win = std::ranges::find_if(
        claims, [&payout](const Claim& claim) { return claim.accepted && claim.claimant == payout.claimant; });
    return win != claims.end() ? std::optional(*win) : std::nullopt;
}

std::string_view holderOf(const Claimant& claimant, const Match& match, PrizeIndex game)
{
    const auto* card = std::get_if<CardIndex>(&claimant);
    return card != nullptr ? match.stageOf(game).cards.holders.of(*card) : std::string_view();
}

std::vector<Payout> payoutsDue(std::span<const Claim> wins, const Match& match, PrizeIndex game)
{
    const Bonus& bonus = match.prize(game).bonus;
    std::vector<Claim> early;
    std::vector<Claim> others;
    std::ranges::partition_copy(wins, std::back_inserter(early), std::back_inserter(others),
                                [&](const Claim& win) { return earnsBonus(match, game, win.call); });
    std::vector<Payout> payouts;
    share(payouts, bonus.snowball ? others : wins, false, match, game);
    share(payouts, early, true, match, game);
    return payouts;
}

Payouts payoutsRecordedFor(PrizeId prize, const Match& match)
{
    Payouts payouts;
    std::ranges::copy_if(match.payouts(), std::inserter(payouts, payouts.end()),
                         [prize](const auto& entry) { return entry.second.prize == prize; });
    return payouts;
}

std::vector<Payout> payoutsOf(const Match& match, PrizeIndex game)
{
    const auto drawn = drawWinnerOf(match, game);
    std::vector<Payout> payouts;
    for (auto& [id, payout] : payoutsRecordedFor(match.prize(game).id, match)) {
        if (drawn && !payout.isBonus && payout.claimant != Claimant(*drawn))
            payout.thing.clear();
        if (!payout.empty())
            payouts.push_back(std::move(payout));
    }
    return payouts;
}

std::optional<CardIndex> drawWinnerOf(const Match& match, PrizeIndex game)
{
    const auto draw = match.accounts().draws.find(match.prize(game).id);
    if (draw == match.accounts().draws.end())
        return std::nullopt;
    const std::vector<Claim> wins = standingWins(match, game);
    const bool isAmongThese = draw->second.among == wins.size() &&
                              std::ranges::count(wins, Claimant(draw->second.card), &Claim::claimant) > 0;
    return isAmongThese ? std::optional(draw->second.card) : std::nullopt;
}

bool awaitsDraw(const Match& match, PrizeIndex game)
{
    const std::vector<Payout> payouts = payoutsOf(match, game);
    const auto sharesTheThing = [](const Payout& payout) {
        return !payout.isBonus && !payout.thing.empty() && std::holds_alternative<CardIndex>(payout.claimant);
    };
    const auto sharing = std::ranges::count_if(payouts, sharesTheThing);
    return sharing > 1 && sharing == std::ssize(standingWins(match, game));
}

Draw drawAmongWinners(const Match& match, PrizeIndex game, const RandomSource& random)
{
    if (!awaitsDraw(match, game))
        throw Error(Message::tr("this game has no prize to draw for"));
    const std::vector<Claim> wins = standingWins(match, game);
    return {std::get<CardIndex>(wins[randomBelow(static_cast<std::uint32_t>(wins.size()), random)].claimant),
            wins.size()};
}

bool hasBonus(const Claimant& winner, const Match& match, PrizeIndex game)
{
    return std::ranges::any_of(match.payouts(), [&, id = match.prize(game).id](const auto& recorded) {
        const Payout& payout = recorded.second;
        return payout.prize == id && payout.isBonus && payout.claimant == winner;
    });
}

std::vector<PrizeIndex> snowballsOf(const Match& match)
{
    std::vector<PrizeIndex> games;
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        if (match.prize(game).bonus.snowball)
            games.push_back(game);
    }
    return games;
}

bool isBonusWon(const Match& match, PrizeIndex game)
{
    return std::ranges::any_of(payoutsOf(match, game), &Payout::isBonus);
}

Bonus nextBonusOf(const Match& match, PrizeIndex game)
{
    Bonus bonus = match.prize(game).bonus;
    if (!bonus.snowball || !hasBegun(match, game))
        return bonus;
    const Snowball& snowball = *bonus.snowball;
    const bool isWon = isBonusWon(match, game);
    bonus.award.money =
        isWon ? snowball.firstSum : std::min(mostMoney, std::get<Money>(bonus.award.money) + snowball.sumStep);
    bonus.calls =
        isWon ? snowball.firstCalls : std::min(match.deckOf(game).highestBall(), bonus.calls + snowball.callStep);
    return bonus;
}

Edit edits::setAccounts(const Match& match, Accounts accounts)
{
    if (accounts == match.accounts())
        return {};
    // Nothing but such a change moves the takings, so until the first one a game's are still those that it began with.
    accounts.fixedTerms.clear();
    for (PrizeIndex game = 0; const Life life : livesOf(match)) {
        if (life != Life::Waiting)
            accounts.fixedTerms[match.prize(game).id] = termsOf(match, game);
        ++game;
    }
    return {change::SetAccounts{std::move(accounts)}};
}

Edit edits::recordDraw(const Match& match, PrizeIndex game, Draw draw)
{
    Accounts accounts = match.accounts();
    accounts.draws[match.prize(game).id] = draw;
    return setAccounts(match, std::move(accounts));
}

} // namespace bingo
