#include "core/night/house_options.h"

#include "core/audit/comparison.h"
#include "core/edit/call_edits.h"
#include "core/edit/note_edits.h"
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

Edit withWildNoted(const Match& match, Edit edit, GameIndex game, Calls wild)
{
    Notes notes = match.notes();
    notes.games[match.game(match.firstOfChain(game)).id].wild = std::move(wild);
    std::ranges::move(edits::setNotes(match, std::move(notes)), std::back_inserter(edit));
    return edit;
}

} // namespace

NumberSet skippedBalls(const Match& match, GameIndex game)
{
    const Pattern* pattern = match.game(game).pattern();
    if (!match.notes().event.skipsUnusedColumns || pattern == nullptr || !match.deckOf(game).isLettered())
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

Calls wildCalls(const Match& match, GameIndex game)
{
    const Calls wild = match.notes().of(match.game(match.firstOfChain(game))).wild;
    const Calls calls = match.callsOf(game);
    // After the calls have been cleared, a ball that was once wild is an ordinary one.
    const bool leadsCalls = wild.size() <= calls.size() && std::equal(wild.begin(), wild.end(), calls.begin());
    return leadsCalls ? wild : Calls();
}

bool earnsBonus(const Match& match, GameIndex game, int call)
{
    const int within = match.notes().of(match.game(game)).bonusCalls;
    return within > 0 && call - std::ssize(wildCalls(match, game)) <= within;
}

Edit edits::callWild(const Match& match, GameIndex game, Wild wild)
{
    if (match.deckOf(game).format().hasItems())
        throw Error(Message::tr("word cards have no wild numbers"));
    if (!match.callsOf(game).empty())
        throw Error(Message::tr("wild numbers come before the first call"));
    const Calls balls = wild.ballsUpTo(match.deckOf(game).highestBall());
    return withWildNoted(match, call(match, game, balls), game, balls);
}

Edit edits::recallWild(const Match& match, GameIndex game)
{
    Match after = match;
    Edit edit;
    for (const Ball ball : wildCalls(match, game)) {
        Edit step = recall(after, game, ball);
        applyEdit(after, step);
        std::ranges::move(step, std::back_inserter(edit));
    }
    return withWildNoted(match, std::move(edit), game, {});
}

} // namespace bingo
