#include "core/edit/game_edits.h"

#include "core/edit/scope.h"
#include "core/model/game_number.h"
#include "core/model/life.h"
#include "core/platform/message.h"

namespace bingo::edits {

namespace {

template <typename Items>
auto at(Items& items, std::size_t index)
{
    return items.begin() + static_cast<std::ptrdiff_t>(index);
}

/// `later` has not been played.
Game joined(Game earlier, const Game& later)
{
    for (Stage stage : later.stages) {
        stage.startsAt.reset();
        earlier.stages.push_back(std::move(stage));
    }
    return earlier;
}

/// Takes the prizes from that one on out of `game`, as a game of their own.
Game splitOff(Game& game, const Position& position, bool takesCallsAlong)
{
    Game later = game;
    later.stages.erase(later.stages.begin(), at(later.stages, position.stage));
    std::vector<Prize>& prizes = later.stages.front().prizes;
    prizes.erase(prizes.begin(), at(prizes, position.prize));
    if (!takesCallsAlong) {
        later.calls.clear();
        for (Stage& stage : later.stages)
            stage.startsAt.reset();
    }
    later.stages.front().startsAt = 0;

    const std::size_t keptStages = position.stage + (position.prize > 0 ? 1 : 0);
    game.calls.erase(at(game.calls, game.callsIn(keptStages - 1).size()), game.calls.end());
    game.stages.resize(keptStages);
    if (position.prize > 0)
        game.stages.back().prizes.resize(position.prize);
    return later;
}

bool hasPlayAmong(const Match& match, PrizeIndex first, PrizeIndex end)
{
    return std::ranges::any_of(IndexSet::range(first, end).indices(),
                               [&match](PrizeIndex index) { return hasOwnPlay(match, index); });
}

} // namespace

Edit appendGame(const Match& match, Game game, bool continues)
{
    if (continues && match.games().back().deck == game.deck)
        return {change::ReplaceGame{match.positionOf(match.prizeCount() - 1).ofGame.begin,
                                    joined(match.games().back(), game)}};
    return {change::InsertGame{match.prizeCount(), std::move(game)}};
}

Edit appendMatch(const Match& match, const Match& other)
{
    Edit edit;
    for (DeckIndex deck = 0; deck < other.deckCount(); ++deck)
        edit.emplace_back(change::AppendDeck{other.deck(deck)});
    for (PrizeIndex index = 0; index < other.prizeCount(); index = other.positionOf(index).ofGame.end) {
        Game game = other.gameOf(index);
        game.deck += match.deckCount();
        for (Stage& stage : game.stages) {
            for (Prize& prize : stage.prizes)
                prize.id = PrizeId::None;
        }
        edit.emplace_back(change::InsertGame{match.prizeCount() + index, std::move(game)});
    }
    return edit;
}

Edit appendGames(const Match& match, PrizeIndex model, std::span<const Calls> games)
{
    Game next = freshGame(match, model);
    Edit edit;
    for (const Calls& calls : games) {
        next.calls = calls;
        edit.emplace_back(change::InsertGame{match.prizeCount() + edit.size(), next});
    }
    return edit;
}

Edit deleteGame(const Match& match, PrizeIndex index)
{
    const Position position = match.positionOf(index);
    if (position.ofGame.size() == 1) {
        Edit edit = match.prizeCount() == 1 ? appendGame(match, freshGame(match, index)) : Edit();
        edit.emplace_back(change::RemoveGame{index});
        return edit;
    }

    Game game = match.gameOf(index);
    std::vector<Prize>& prizes = game.stages[position.stage].prizes;
    prizes.erase(at(prizes, position.prize));
    if (prizes.empty()) {
        const auto start = game.stages[position.stage].startsAt;
        const auto next = game.stages.erase(at(game.stages, position.stage));
        if (next != game.stages.end())
            next->startsAt = start;
        else if (start)
            game.calls.erase(at(game.calls, *start), game.calls.end());
    }
    return {change::ReplaceGame{position.ofGame.begin, std::move(game)}};
}

Move moveGame(const Match& match, PrizeIndex index, PrizeIndex neighbour)
{
    const Position own = match.positionOf(index);
    const Position other = match.positionOf(neighbour);
    const auto past = [&](IndexSet::Run passed) {
        return neighbour > index ? index + passed.size() : index - passed.size();
    };
    if (own.game != other.game) {
        const PrizeIndex lower = std::max(index, neighbour);
        return {{change::RemoveGame{lower},
                 change::InsertGame{std::min(own.ofGame, other.ofGame).begin, match.gameOf(lower)}},
                past(other.ofGame)};
    }

    Game game = match.gameOf(index);
    if (own.stage == other.stage) {
        std::swap(game.stages[own.stage].prizes[own.prize], game.stages[own.stage].prizes[other.prize]);
        return {{change::ReplaceGame{own.ofGame.begin, std::move(game)}}, neighbour};
    }
    if (hasPlayAmong(match, std::min(own.ofStage, other.ofStage).begin, own.ofGame.end))
        throw Error(Message::tr("game %1 has begun, and would lose or gain the calls of another game",
                                GameNumber(match, std::min(index, neighbour)).text()));
    std::swap(game.stages[own.stage].prizes, game.stages[other.stage].prizes);
    return {{change::ReplaceGame{own.ofGame.begin, std::move(game)}}, past(other.ofStage)};
}

GameDetails GameDetails::of(const Match& match, PrizeIndex index)
{
    const Prize& prize = match.prize(index);
    return {prize.name, prize.goal, prize.award, match.continuesGame(index)};
}

Edit reviseGame(const Match& match, PrizeIndex index, const GameDetails& details)
{
    const Position position = match.positionOf(index);
    Game game = match.gameOf(index);
    Prize& prize = game.stages[position.stage].prizes[position.prize];
    std::tie(prize.name, prize.goal, prize.award) = std::tie(details.name, details.goal, details.award);

    const bool continued = position.ofGame.begin != index;
    const bool isPlayed = hasPlayAmong(match, index, position.ofGame.end);
    if (continued && !details.continues) {
        Game later = splitOff(game, position, isPlayed);
        return {change::ReplaceGame{position.ofGame.begin, std::move(game)},
                change::InsertGame{index, std::move(later)}};
    }
    if (!continued && details.continues && index > 0 && match.gameOf(index - 1).deck == game.deck) {
        if (isPlayed)
            throw Error(Message::tr("a game that has calls of its own cannot be made to continue another"));
        return {change::RemoveGame{index},
                change::ReplaceGame{match.positionOf(index - 1).ofGame.begin, joined(match.gameOf(index - 1), game)}};
    }
    return game == match.gameOf(index) ? Edit() : Edit{change::ReplaceGame{position.ofGame.begin, std::move(game)}};
}

Edit rearrange(const Match& match, std::span<const std::shared_ptr<const Deck>> decks, std::vector<Game> games)
{
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(games, match.games()).in1 - games.begin());
    Edit edit;
    PrizeIndex end = match.prizeCount();
    while (end > 0 && match.positionOf(end - 1).game >= same) {
        end = match.positionOf(end - 1).ofGame.begin;
        edit.emplace_back(change::RemoveGame{end});
    }

    for (DeckIndex deck = 0; deck < std::max(decks.size(), match.deckCount()); ++deck) {
        if (deck >= match.deckCount())
            edit.emplace_back(change::AppendDeck{decks[deck]});
        else if (deck >= decks.size())
            edit.emplace_back(change::RemoveLastDeck{});
        else if (decks[deck] != match.deck(deck) && *decks[deck] != *match.deck(deck))
            edit.emplace_back(change::ReplaceDeck{deck, decks[deck]});
        // What a check has noted must not name cards or patterns that the deck no longer has.
        const bool shrinks =
            deck >= decks.size() || (deck < match.deckCount() && (decks[deck]->size() < match.deck(deck)->size() ||
                                                                  decks[deck]->grid() != match.deck(deck)->grid()));
        if (shrinks && match.checkOf(deck) != Check())
            edit.emplace_back(change::SetCheck{deck, {}});
    }

    for (Game& game : std::span(games).subspan(same)) {
        const PrizeIndex index = end;
        for (const Stage& stage : game.stages)
            end += stage.prizes.size();
        edit.emplace_back(change::InsertGame{index, std::move(game)});
    }
    return edit;
}

} // namespace bingo::edits
