#include "core/desk/room_words.h"

#include "core/model/counts.h"
#include "core/model/game_number.h"
#include "core/night/prizes.h"
#include "core/night/words.h"
#include "core/platform/message.h"
#include "core/text/unicode.h"
#include "core/words/paper.h"

namespace bingo::words {
namespace {

/// Winners who get the same.
struct Equals {
    Money amount = 0;
    std::string things = {};
    bool hasBonus = false;
    std::vector<std::string> names = {};
};

std::string thingOf(const Payout& payout, bool isShared)
{
    const std::string thing = unicode::isolated(payout.thing);
    return isShared && !payout.isBonus ? Message::tr("a share of %1", thing) : thing;
}

std::vector<Equals> equalsAmong(std::span<const Claim> wins, const Match& match, PrizeIndex game)
{
    const std::vector<Payout> payouts = payoutsOf(match, game);
    const bool isShared = awaitsDraw(match, game);
    std::vector<Equals> groups;
    for (const Claim& win : wins) {
        Equals own{.hasBonus = hasBonus(win.claimant, match, game)};
        for (const Payout& payout : payouts) {
            if (payout.claimant == win.claimant)
                std::tie(own.amount, own.things) =
                    std::pair(own.amount + payout.amount, joined({own.things, thingOf(payout, isShared)}, " + "));
        }
        const auto key = [](const Equals& group) { return std::tie(group.amount, group.things, group.hasBonus); };
        const auto known = std::ranges::find(groups, key(own), key);
        (known != groups.end() ? *known : groups.emplace_back(own))
            .names.push_back(claimant(win.claimant, match, game));
    }
    return groups;
}

} // namespace

std::string title(const Match& match, PrizeIndex game)
{
    const GameNumber number(match, game);
    const std::string& own = match.prize(game).name;
    const std::string& given = own.empty() ? match.gameOf(game).firstPrize().name : own;
    std::string name =
        given.empty()
            ? Message::tr(match.wordGame() ? Message::mark("Round %1") : Message::mark("Game %1"), number.game)
            : unicode::isolated(given);
    const std::size_t stages = match.gameOf(game).stages.size();
    if (number.stageCount == 1 || stages == 1)
        return name;
    return Message::tr("%1, stage %2 of %3", name, match.positionOf(game).stage + 1, stages);
}

std::string stakes(const Match& match, PrizeIndex game)
{
    const Prize& prize = match.prize(game);
    const bool isUntitled = prize.pattern() != nullptr && prize.pattern()->title().empty();
    return joined({isUntitled ? "" : goal(prize.goal), unicode::isolated(worth(prize.award, match, game))}, " · ");
}

std::string pageOf(const Match& match, PrizeIndex game)
{
    if (const auto round = roundOnCardsOf(match, game); round && round != match.positionOf(game).game)
        return Message::tr("Round %1 card", *round + 1);
    return match.deckOf(game).binding() != nullptr ? page(match.stageOf(game).cards.page) : std::string();
}

std::string bonusInReach(const Match& match, PrizeIndex game)
{
    const Bonus& bonus = match.prize(game).bonus;
    const auto left = bonus.calls - (std::ssize(match.callsOf(game)) - std::ssize(wildCalls(match, game)));
    if (bonus.calls == 0 || left < 0 || !standingWins(match, game).empty())
        return {};
    const std::string what =
        joined({bonus.snowball ? Message::tr("Snowball") : Message::tr("Bonus"), worth(bonus.award, match, game)}, " ");
    return left == 0 ? Message::tr("%1: this call is the last", what)
                     : Message::counted("%1: %Ln call left", "%1: %Ln calls left", left, what);
}

std::string callCount(std::size_t calls, std::size_t wild)
{
    return wild == 0 ? counts::calls(calls) : Message::tr("%1 wild + %2", wild, counts::calls(calls - wild));
}

std::string wild(Wild wild)
{
    if (wild.kind == Wild::Kind::EndingIn)
        return Message::tr("All numbers ending in %1", wild.digit);
    return wild.kind == Wild::Kind::Odd ? Message::tr("All odd numbers") : Message::tr("All even numbers");
}

std::string cue(Ball ball, const Cage& cage)
{
    const Item* item = cage.format.item(ball);
    if (cage.format.hasSongs())
        return Message::tr("A song");
    return item != nullptr && !item->clues.empty() ? item->clues.front() : words::ball(ball, cage);
}

std::string balls(std::span<const Ball> balls, const Cage& cage)
{
    std::vector<std::string> names;
    for (const Ball one : balls)
        names.push_back(ball(one, cage));
    return list(std::move(names), highestPossibleBall);
}

std::string correction(const Correction& correction, const Cage& cage)
{
    constexpr std::size_t mostNamed = 5;
    if (!correction.right.empty() && (correction.wrong.size() + correction.right.size() > 2 || cage.format.hasSongs()))
        return Message::tr("Please check your marks against the board");
    std::vector<std::string> cues;
    for (const Ball one : correction.wrong)
        cues.push_back(cue(one, cage));
    const std::string wrong = cues.size() > mostNamed ? counts::calls(cues.size()) : list(cues);
    if (!correction.right.empty())
        return Message::tr("%1 should have been %2", wrong, cue(correction.right.front(), cage));
    return Message::tr(cues.size() == 1 ? Message::mark("%1 is taken back") : Message::mark("%1 are taken back"),
                       wrong);
}

std::vector<std::string> outcome(const Match& match, PrizeIndex game)
{
    std::vector<std::string> lines;
    for (const auto& [sum, things, hasBonus, names] : equalsAmong(standingWins(match, game), match, game)) {
        const std::string_view withBonus = match.prize(game).bonus.snowball ? Message::mark("%1, with the snowball")
                                                                            : Message::mark("%1, with the bonus");
        const std::string money = sum > 0 ? amount(sum, match.accounts().tariff.currency) : "";
        const std::string each = sum > 0 && names.size() > 1 ? Message::tr("%1 each", money) : money;
        lines.push_back(joined(
            {hasBonus ? Message::tr(withBonus, list(names)) : list(names), joined({each, things}, " + ")}, " · "));
    }
    if (const auto drawn = drawWinnerOf(match, game))
        lines.push_back(Message::tr("The draw goes to %1", claimant(*drawn, match, game)));
    return lines;
}

std::string forPrize(std::string text, const Match& match, PrizeIndex game)
{
    return match.stageOf(game).prizes.size() > 1 ? Message::tr("%1: %2", goal(match.prize(game).goal), text)
                                                 : std::move(text);
}

std::string snowballTonight(const Match& match)
{
    const std::vector<PrizeIndex> games = snowballsOf(match);
    if (games.empty())
        return {};
    const Prize& prize = match.prize(games.front());
    return joined({Message::tr("Game %1", GameNumber(match, games.front()).game), goal(prize.goal),
                   bonus(prize.bonus, match.accounts().tariff.currency)},
                  " · ");
}

std::string snowballNextTime(const Match& match)
{
    const std::vector<PrizeIndex> games = snowballsOf(match);
    return games.empty() ? "" : bonus(nextBonusOf(match, games.front()), match.accounts().tariff.currency);
}

std::string cheer(const Match& match, PrizeIndex game)
{
    const Position& position = match.positionOf(game);
    const bool isOnTheWay =
        match.deckOf(game).grid().hasBlanks() && position.ofStage.size() == 1 && game + 1 < position.ofGame.end;
    return isOnTheWay ? Message::tr("%1!", goal(match.prize(game).goal)) : Message::tr("Bingo!");
}

} // namespace bingo::words
