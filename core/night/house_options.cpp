#include "core/night/house_options.h"

#include "core/audit/comparison.h"
#include "core/edit/call_edits.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo {

namespace {

bool hasFreeCentres(const Deck& deck)
{
    const auto isFree = [](const Hand& hand) { return !hand.card.at(centreCell); };
    for (CardIndex card = 0; card < deck.size(); ++card) {
        if (!isFree(deck.hand(card)))
            return false;
    }
    return std::ranges::all_of(deck.replacements(), isFree, &Replacement::hand);
}

} // namespace

NumberSet skippedBalls(const Match& match, PrizeIndex game)
{
    const Pattern* pattern = match.prize(game).pattern();
    if (!match.houseRules().skipsUnusedColumns || pattern == nullptr || !match.deckOf(game).isLettered())
        return {};

    const CellSet used = cellsUsedBy(*pattern);
    NumberSet skipped;
    for (int column = 0; column < cardSide; ++column) {
        const CellSet cells = used & CellSet::block(0, column, cardSide, 1);
        if (!cells.empty() && (cells != CellSet::of(centreCell) || !hasFreeCentres(match.deckOf(game))))
            continue;
        for (int number = 1; number <= ballsInHallColumn; ++number)
            skipped.insert(Ball(column * ballsInHallColumn + number));
    }
    return skipped;
}

Wild Wild::of(std::span<const Ball> balls)
{
    const int first = balls.front().number();
    if (balls.size() > 1 && balls[1].number() == first + 2)
        return {first % 2 == 1 ? Kind::Odd : Kind::Even};
    return {Kind::EndingIn, first % 10};
}

Calls Wild::ballsUpTo(int highestBall) const
{
    Calls balls;
    for (int number = 1; number <= highestBall; ++number) {
        if (kind == Kind::EndingIn ? number % 10 == digit : (number % 2 == 1) == (kind == Kind::Odd))
            balls.emplace_back(number);
    }
    return balls;
}

Calls wildCalls(const Match& match, PrizeIndex game)
{
    const Calls& wild = match.gameOf(game).wild;
    const Calls calls = match.callsOf(game);
    // After the calls have been cleared, a ball that was once wild is an ordinary one.
    const bool leadsCalls = wild.size() <= calls.size() && std::equal(wild.begin(), wild.end(), calls.begin());
    return leadsCalls ? wild : Calls();
}

bool earnsBonus(const Match& match, PrizeIndex game, int call)
{
    const int within = match.prize(game).bonus.calls;
    return within > 0 && call - std::ssize(wildCalls(match, game)) <= within;
}

Edit edits::callWild(const Match& match, PrizeIndex game, Wild wild)
{
    if (match.deckOf(game).format().hasItems())
        throw Error(Message::tr("word cards have no wild numbers"));
    if (!match.callsOf(game).empty())
        throw Error(Message::tr("wild numbers come before the first call"));
    const Calls balls = wild.ballsUpTo(match.deckOf(game).highestBall());
    Edit edit = call(match, game, balls);
    edit.emplace_back(change::SetWild{game, balls});
    return edit;
}

Edit edits::recallWild(const Match& match, PrizeIndex game)
{
    Match after = match;
    Edit edit;
    for (const Ball ball : wildCalls(match, game)) {
        Edit step = recall(after, game, ball);
        applyEdit(after, step);
        edit += std::move(step);
    }
    edit.emplace_back(change::SetWild{game, {}});
    return edit;
}

} // namespace bingo
