#include "core/night/prizes.h"

#include "core/io/text_scanning.h"
#include "core/model/life.h"
#include "core/model/lineup.h"
#include "core/night/house_options.h"
#include "core/platform/message.h"
#include "core/play/call_sheet.h"

#include <algorithm>

namespace bingo {
namespace {

/// What a prize says beside its number, without the words that only join. In any of the window's languages, since a
/// stored prize must come to the same sum everywhere.
std::vector<std::string_view> wordsOfShare(std::string_view key)
{
    constexpr auto fillers =
        std::to_array<std::string_view>({"a", "one", "of", "the", "la", "el", "lo",  "un",  "una", "de", "del",
                                         "o", "um",  "da", "do",  "le", "du", "des", "die", "der", "ein"});
    std::vector<std::string_view> words;
    while (!key.empty()) {
        if (const std::string_view word = takeWord(key); !word.empty() && std::ranges::count(fillers, word) == 0)
            words.push_back(word);
    }
    return words;
}

bool meansTakings(std::string_view word)
{
    constexpr auto names =
        std::to_array<std::string_view>({"takings", "pot", "recaudación", "recaudado", "bote", "arrecadação",
                                         "arrecadado", "receita", "recette", "recettes", "cagnotte", "einnahmen"});
    return std::ranges::count(names, word) > 0;
}

/// "Half the takings", "a fifth of the pot".
std::optional<std::int64_t> fractionIn(std::string_view text)
{
    constexpr auto fractions = std::to_array<std::pair<std::string_view, int>>(
        {{"half", 2},   {"third", 3},   {"quarter", 4}, {"fifth", 5},   {"tenth", 10},    {"mitad", 2},
         {"tercio", 3}, {"cuarto", 4},  {"quinto", 5},  {"décimo", 10}, {"metade", 2},    {"terço", 3},
         {"quarto", 4}, {"moitié", 2},  {"tiers", 3},   {"quart", 4},   {"cinquième", 5}, {"dixième", 10},
         {"hälfte", 2}, {"drittel", 3}, {"viertel", 4}, {"fünftel", 5}, {"zehntel", 10}});
    const std::string key = searchKey(text);
    const std::vector<std::string_view> words = wordsOfShare(key);
    if (words.size() != 2 || !meansTakings(words[1]))
        return std::nullopt;
    for (const auto& [name, parts] : fractions) {
        if (words[0] == name)
            return Prize::wholeShare / parts;
    }
    return std::nullopt;
}

std::optional<std::int64_t> shareIn(std::string_view text, const Currency& currency)
{
    const std::size_t sign = text.find('%');
    if (sign == std::string_view::npos)
        return fractionIn(text);
    const std::string ending = searchKey(text.substr(sign + 1));
    if (const auto words = wordsOfShare(ending); !ending.empty() && (words.size() != 1 || !meansTakings(words[0])))
        return std::nullopt;
    const auto share = Currency{{}, 2, currency.decimalPoint}.parse(text.substr(0, sign));
    return share <= Prize::wholeShare ? share : std::nullopt;
}

Terms todaysTerms(const Accounts& accounts)
{
    return {Flows(accounts).takings(), accounts.tariff.rounding};
}

/// Nothing if none was made, or the winners have changed since.
std::optional<CardIndex> drawnCard(const Match& match, GameIndex game, std::span<const Claim> wins)
{
    const auto draw = match.accounts().draws.find(match.game(game).id);
    if (draw == match.accounts().draws.end() || draw->second.among != wins.size() ||
        std::ranges::count(wins, Claimant(draw->second.card), &Claim::claimant) == 0)
        return std::nullopt;
    return draw->second.card;
}

void addPayouts(std::vector<Payout>& payouts, const Match& match, GameIndex game, std::span<const Claim> wins,
                bool isBonus)
{
    const std::string text = isBonus ? match.notes().of(match.game(game)).bonusPrize : match.game(game).details.prize;
    if (text.empty() || wins.empty())
        return;
    const Terms terms = termsOf(match, game);
    const auto sum = Prize::in(text, match.accounts().tariff).sumUnder(terms);
    const auto drawn = sum || isBonus ? std::nullopt : drawnCard(match, game, wins);
    for (const Claim& win : wins) {
        if (sum)
            payouts.push_back({game, win, isBonus, wins.size(), terms.rounding.partOf(*sum, wins.size())});
        else if (!drawn || win.claimant == Claimant(*drawn))
            payouts.push_back({game, win, isBonus, wins.size(), std::nullopt, text, drawn.has_value()});
    }
}

} // namespace

Prize Prize::in(std::string_view text, const Tariff& tariff)
{
    if (text.empty())
        return {};
    if (const auto sum = tariff.currency.parse(text); sum && tariff.hasPrices())
        return {Kind::Sum, *sum};
    if (const auto share = shareIn(text, tariff.currency); share && tariff.hasPrices())
        return {Kind::Share, *share};
    return {Kind::Thing};
}

std::optional<Money> Prize::sumUnder(const Terms& terms) const
{
    if (kind == Kind::Share)
        return terms.takings * value / wholeShare / terms.rounding.step * terms.rounding.step;
    return kind == Kind::Sum ? std::optional(value) : std::nullopt;
}

Terms termsOf(const Match& match, GameIndex game)
{
    const auto fixed = match.accounts().fixedTerms.find(match.game(game).id);
    return fixed != match.accounts().fixedTerms.end() ? fixed->second : todaysTerms(match.accounts());
}

std::optional<Money> prizeSumOf(const Match& match, GameIndex game)
{
    return Prize::in(match.game(game).details.prize, match.accounts().tariff).sumUnder(termsOf(match, game));
}

std::vector<Claim> standingWins(const Match& match, GameIndex game)
{
    const Game& facts = match.game(game);
    const CallSheet sheet(match.callsOf(game));
    const auto stands = [&](const Claim& claim) {
        const auto* card = std::get_if<CardIndex>(&claim.claimant);
        if (!claim.accepted || card == nullptr)
            return claim.accepted && (!claim.ball || sheet.callOf(*claim.ball));
        const Lineup alone(match.deck(facts.deck), {IndexSet::of(*card), facts.cards.replacements});
        return facts.pattern() != nullptr && sheet.completingCall(alone.card(0), *facts.pattern());
    };
    std::vector<Claim> wins;
    std::ranges::copy_if(facts.claims, std::back_inserter(wins), stands);
    return wins;
}

std::string_view holderOf(const Claim& claim, const Match& match, GameIndex game)
{
    const auto* card = std::get_if<CardIndex>(&claim.claimant);
    const std::optional<Holders>& holders = match.game(game).cards.holders;
    if (card == nullptr)
        return {};
    return holders ? holders->of(*card) : match.deckOf(game).holder(*card);
}

std::vector<Payout> payoutsOf(const Match& match, GameIndex game)
{
    std::vector<Claim> wins = standingWins(match, game);
    std::vector<Payout> payouts;
    addPayouts(payouts, match, game, wins, false);
    std::erase_if(wins, [&](const Claim& win) { return !earnsBonus(match, game, win.call); });
    addPayouts(payouts, match, game, wins, true);
    return payouts;
}

bool awaitsDraw(const Match& match, GameIndex game)
{
    const std::vector<Claim> wins = standingWins(match, game);
    const auto isCard = [](const Claim& win) { return std::holds_alternative<CardIndex>(win.claimant); };
    return Prize::in(match.game(game).details.prize, match.accounts().tariff).kind == Prize::Kind::Thing &&
           wins.size() > 1 && std::ranges::all_of(wins, isCard) && !drawnCard(match, game, wins);
}

Draw drawAmongWinners(const Match& match, GameIndex game, const RandomSource& random)
{
    if (!awaitsDraw(match, game))
        throw Error(Message::tr("this game has no prize to draw for"));
    const std::vector<Claim> wins = standingWins(match, game);
    return {std::get<CardIndex>(wins[randomBelow(static_cast<std::uint32_t>(wins.size()), random)].claimant),
            wins.size()};
}

Edit edits::setAccounts(const Match& match, Accounts accounts)
{
    if (accounts == match.accounts())
        return {};
    // Nothing but such a change moves the takings, so until the first one a game's are still those that it began with.
    accounts.fixedTerms.clear();
    for (GameIndex game = 0; const Life life : livesOf(match)) {
        if (life != Life::Waiting)
            accounts.fixedTerms[match.game(game).id] = termsOf(match, game);
        ++game;
    }
    return {change::SetHouseRules{match.houseRules(), std::nullopt, std::move(accounts)}};
}

Edit edits::recordDraw(const Match& match, GameIndex game, Draw draw)
{
    Accounts accounts = match.accounts();
    accounts.draws[match.game(game).id] = draw;
    return setAccounts(match, std::move(accounts));
}

} // namespace bingo
