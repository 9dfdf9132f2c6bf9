#include "core/edit/scope.h"

#include "core/play/game_state.h"

namespace bingo {
namespace {

/// A game that has been won is over for a latecomer, though nobody has finished it yet.
IndexSet undecidedAmong(const IndexSet& running, const Match& match)
{
    std::vector<IndexSet::Run> games;
    for (const std::uint32_t game : running.indices()) {
        if (match.prize(game).pattern() == nullptr || GameState(match, game).winners().empty())
            games.push_back({game, game + 1});
    }
    return IndexSet(std::move(games));
}

IndexSet gamesWithCardsOf(const Match& match, PrizeIndex model)
{
    std::vector<IndexSet::Run> games;
    for (std::uint32_t game = 0; game < match.prizeCount(); ++game) {
        if (match.gameOf(game).deck == match.gameOf(model).deck &&
            match.stageOf(game).cards == match.stageOf(model).cards)
            games.push_back({game, game + 1});
    }
    return IndexSet(std::move(games));
}

} // namespace

IndexSet gamesThatAre(Life life, const Match& match, PrizeIndex model)
{
    const std::vector<Life> lives = livesOf(match);
    std::vector<IndexSet::Run> games;
    for (std::uint32_t game = 0; game < lives.size(); ++game) {
        if (lives[game] == life && match.gameOf(game).deck == match.gameOf(model).deck)
            games.push_back({game, game + 1});
    }
    return IndexSet(std::move(games));
}

std::vector<Scope> scopesFor(const Match& match, PrizeIndex shown, CardAspect aspect)
{
    std::vector<Scope> scopes;
    const auto offer = [&](IndexSet games) {
        if (std::ranges::find(scopes, games, &Scope::games) == scopes.end())
            scopes.push_back({shown, std::move(games)});
    };
    const IndexSet waiting = gamesThatAre(Life::Waiting, match, shown);
    const IndexSet running = gamesThatAre(Life::Running, match, shown);
    const Life life = lifeOf(match, shown);
    // Whoever corrects a card while looking at the running game means it for that game.
    const IndexSet faces = life == Life::Running ? running : IndexSet();
    const IndexSet usual = waiting | (aspect == CardAspect::Faces ? faces : undecidedAmong(running, match));
    // With no game to come, a name is meant for those that have been played.
    if (aspect == CardAspect::Holders && usual.empty())
        offer(gamesWithCardsOf(match, shown));
    // A script gives a player one card for all their games, and lets nobody leave.
    const IndexSet all = waiting | running | gamesThatAre(Life::Finished, match, shown);
    const bool isWritten =
        match.source() && (match.sourceFile() || !match.source()->lastGood.empty()) && match.job() != Job::Night;
    if (isWritten && (aspect == CardAspect::Faces || aspect == CardAspect::Leavers))
        offer(all);
    offer(usual);
    offer(waiting | running);
    offer(waiting);
    if (aspect != CardAspect::Faces && life != Life::Finished)
        offer((usual | IndexSet::of(shown)) - IndexSet::range(0, shown));
    if (aspect == CardAspect::Holders || (aspect != CardAspect::Faces && life != Life::Finished))
        offer(IndexSet::of(shown));
    if (aspect == CardAspect::Holders && life == Life::Finished)
        offer(gamesWithCardsOf(match, shown));
    if (match.job() != Job::Night)
        offer(all);
    return scopes;
}

Scope waitingScope(const Match& match, PrizeIndex model)
{
    return {model, gamesThatAre(Life::Waiting, match, model)};
}

CardSelection cardsOf(const Match& match, const Scope& scope)
{
    if (scope.games.empty())
        return freshGame(match, scope.model).stages.front().cards;
    const bool hasModel = scope.games.contains(static_cast<std::uint32_t>(scope.model));
    return match.stageOf(hasModel ? scope.model : scope.games.runs().front().begin).cards;
}

Game freshGame(const Match& match, PrizeIndex model)
{
    const DeckIndex deck = match.gameOf(model).deck;
    PrizeIndex last = match.prizeCount() - 1;
    while (match.gameOf(last).deck != deck)
        --last;
    for (const Life life : {Life::Running, Life::Waiting}) {
        if (const IndexSet games = gamesThatAre(life, match, model); !games.empty())
            last = games.bound() - 1;
    }
    return Game::simple(deck, match.stageOf(last).cards, match.prize(model).goal);
}

} // namespace bingo
