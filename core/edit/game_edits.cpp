#include "core/edit/game_edits.h"

#include "core/edit/scope.h"
#include "core/model/game_number.h"
#include "core/model/life.h"
#include "core/platform/message.h"

namespace bingo::edits {

Edit appendGame(const Match& match, Game game)
{
    return {change::InsertGame{match.games().size(), std::move(game)}};
}

Edit appendMatch(const Match& match, const Match& other)
{
    Edit edit;
    for (DeckIndex deck = 0; deck < other.deckCount(); ++deck)
        edit.emplace_back(change::AppendDeck{other.deck(deck)});
    GameIndex index = match.games().size();
    for (Game game : other.games()) {
        game.id = GameId::None;
        game.deck += match.deckCount();
        edit.emplace_back(change::InsertGame{index++, std::move(game)});
    }
    return edit;
}

Edit appendGames(const Match& match, GameIndex model, std::span<const Calls> games)
{
    Game next = freshGame(match, model);
    Edit edit;
    for (const Calls& calls : games) {
        next.calls = calls;
        edit.emplace_back(change::InsertGame{match.games().size() + edit.size(), next});
    }
    return edit;
}

Edit deleteGame(const Match& match, GameIndex game)
{
    Edit edit;
    const GameIndex next = game + 1;
    if (match.games().size() == 1) {
        edit = appendGame(match, freshGame(match, game));
    } else if (next < match.games().size() && match.continuesPrevious(next)) {
        const NumberSet stillTakenOver(match.continuesPrevious(game) ? match.callsOf(game - 1) : Calls());
        Calls calls = match.callsOf(next);
        std::erase_if(calls, [&](Ball ball) { return stillTakenOver.contains(ball); });
        GameDetails details = match.game(next).details;
        details.continuesPrevious = match.continuesPrevious(game);
        edit = {change::SetCalls{next, std::move(calls)}, change::SetDetails{next, std::move(details)}};
    }
    edit.emplace_back(change::RemoveGame{game});
    return edit;
}

Edit swapWithNext(const Match& match, GameIndex game)
{
    Edit edit{change::RemoveGame{game + 1}, change::InsertGame{game, match.game(game + 1)}};

    Match swapped = match;
    applyEdit(swapped, edit);
    for (GameIndex before = game; before < match.games().size(); ++before) {
        const bool moves = before <= game + 1;
        if (!moves && !match.game(before).details.continuesPrevious)
            break;
        const GameIndex after = moves ? 2 * game + 1 - before : before;
        if (hasOwnPlay(match.game(before)) && match.callsOf(before) != swapped.callsOf(after))
            throw Error(Message::tr("game %1 has begun, and would lose or gain the calls of another game",
                                    GameNumber(match, before).text()));
    }
    return edit;
}

Edit reviseGame(const Match& match, GameIndex game, const GameDetails& details, const Goal& goal)
{
    const Game& old = match.game(game);
    if (details.continuesPrevious && !old.details.continuesPrevious && hasOwnPlay(old))
        throw Error(Message::tr("a game that has calls of its own cannot be made to continue another"));
    Edit edit;
    if (match.continuesPrevious(game) && !details.continuesPrevious && hasOwnPlay(old))
        edit.emplace_back(change::SetCalls{game, match.callsOf(game)});
    GameDetails revised = details;
    revised.finished = old.details.finished;
    if (revised != old.details)
        edit.emplace_back(change::SetDetails{game, std::move(revised)});
    if (goal != old.goal)
        edit.emplace_back(change::SetGoal{game, goal});
    return edit;
}

} // namespace bingo::edits
