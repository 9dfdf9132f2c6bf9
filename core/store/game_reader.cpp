#include "core/store/game_reader.h"

#include "core/model/limits.h"
#include "core/platform/message.h"

namespace bingo::rows {
namespace {

struct GameRows {
    GameId previous = GameId::None;
    const StoredDeck* deck = nullptr;
    Game game;
    bool hasCalls = false;
    /// It names cards past the end of its deck.
    bool lacksCards = false;
};

using RowsByGame = std::map<GameId, GameRows>;

Holders renumbered(const Holders& holders, const Survivors& cards)
{
    std::vector<Holders::Run> runs;
    for (const Holders::Run& run : holders.runs()) {
        if (const IndexSet::Run kept = cards.renumbered(run.cards); kept.begin < kept.end)
            runs.push_back({kept, run.name});
    }
    return Holders(std::move(runs));
}

GameRows takeGame(Fields& fields, const StoredDecks& decks)
{
    GameRows rows;
    Game& game = rows.game;
    game.id = fields.number<GameId>(1);
    rows.previous = fields.number<GameId>();
    const auto deck = decks.find(fields.number<DeckIndex>());
    Fields::require(deck != decks.end());
    rows.deck = &deck->second;
    game.deck = std::distance(decks.begin(), deck);
    game.details = {fields.text(), fields.text(), fields.flag()};
    checkShortText(game.details.name);
    checkShortText(game.details.prize);
    game.provisional = fields.flag();
    game.goal = fields.goal();
    Fields::require((game.pattern() != nullptr ? game.pattern()->grid() : Grid()) == rows.deck->deck->grid());

    const IndexSet inPlay = fields.indexSet();
    const IndexSet replacements = fields.indexSet();
    rows.lacksCards =
        inPlay.bound() > rows.deck->cards.storedCount() || replacements.bound() > rows.deck->replacements.storedCount();
    game.cards = {rows.deck->cards.renumbered(inPlay), rows.deck->replacements.renumbered(replacements)};
    game.details.finished = !fields.skipNull() && fields.flag();
    if (!fields.skipNull())
        game.cards.holders = renumbered(fields.holders(), rows.deck->cards);
    return rows;
}

void takeCalls(Fields& fields, GameRows& rows)
{
    Calls calls = fields.calls();
    NumberSet called;
    for (const Ball ball : calls) {
        Fields::require(ball.number() <= rows.deck->deck->highestBall() && !called.contains(ball));
        called.insert(ball);
    }
    rows.game.calls = std::move(calls);
    rows.hasCalls = true;
}

void takePage(Fields& fields, GameRows& rows)
{
    const Binding* binding = rows.deck->deck->binding();
    rows.game.cards.page = fields.number<std::uint32_t>(0, binding != nullptr ? binding->pages - 1 : 0);
}

Claimant takeClaimant(Fields& fields, const Survivors& cards)
{
    if (fields.skipNull())
        return Label(fields.text());
    const auto card = cards.renumbered(fields.number<CardIndex>(0, limits::cardsInDeck));
    if (!card || !fields.skipNull())
        throw Error(Message::tr("the card is lost"));
    return *card;
}

/// False if a claim before it is missing.
bool takeClaim(Fields& fields, GameRows& rows)
{
    const bool isNext = fields.number<std::size_t>() == rows.game.claims.size();
    Claim claim{takeClaimant(fields, rows.deck->cards), fields.number<int>(0, highestPossibleBall), fields.flag()};
    if (!fields.skipNull())
        claim.ball = Ball(fields.number<int>(1, highestPossibleBall));
    if (!fields.skipNull())
        claim.wasComplete = fields.flag();
    rows.game.claims.push_back(std::move(claim));
    return isNext;
}

/// Follows the links from game to game. Past a lost one it goes on with a game whose predecessor is not there.
std::vector<GameRows*> inOrder(RowsByGame& games)
{
    std::multimap<GameId, GameRows*> byPrevious;
    for (auto& [id, rows] : games)
        byPrevious.emplace(rows.previous, &rows);
    std::vector<GameRows*> ordered;
    for (GameId last = GameId::None; !byPrevious.empty(); last = ordered.back()->game.id) {
        auto next = byPrevious.find(last);
        if (next == byPrevious.end())
            next = std::ranges::find_if(byPrevious, [&games](const auto& link) { return !games.contains(link.first); });
        ordered.push_back(byPrevious.extract(next != byPrevious.end() ? next : byPrevious.begin()).mapped());
    }
    return ordered;
}

} // namespace

Match readGames(RowReader& rows, const StoredDecks& decks, const Task& task)
{
    RowsByGame games;
    const bool gamesAreWhole = rows.read(Table::Games, [&](Fields& fields) {
        task.step(games.size(), 0);
        limits::checkGameCount(games.size() + 1);
        GameRows game = takeGame(fields, decks);
        games.emplace(game.game.id, std::move(game));
    });
    const auto ownerOf = [&games](Fields& fields) -> GameRows& {
        const auto game = games.find(fields.number<GameId>());
        Fields::require(game != games.end());
        return game->second;
    };
    const bool callsAreWhole = rows.read(Table::Calls, [&](Fields& fields) { takeCalls(fields, ownerOf(fields)); });
    bool claimsHaveNoGap = true;
    const bool claimsAreWhole =
        rows.read(Table::Claims, [&](Fields& fields) { claimsHaveNoGap &= takeClaim(fields, ownerOf(fields)); });

    if (!rows.read(Table::Pages, [&](Fields& fields) { takePage(fields, ownerOf(fields)); }))
        rows.noteDamage(Message::tr("games may have lost their pages"));

    Match match;
    for (const auto& [id, stored] : decks)
        match.appendDeck(stored.deck);
    const std::size_t notedBefore = rows.damage().size();
    for (GameRows* game : inOrder(games)) {
        const std::size_t number = match.games().size() + 1;
        if (game->previous != (match.games().empty() ? GameId::None : match.games().back().id)) {
            rows.noteDamage(Message::tr("a game is lost before game %1, which has moved up", number));
            game->game.details.continuesPrevious = false;
        }
        if (!game->hasCalls)
            rows.noteDamage(Message::tr("the calls of game %1 are lost", number));
        if (game->lacksCards)
            rows.noteDamage(Message::tr("cards of game %1 are lost", number));
        match.appendGame(std::move(game->game));
    }
    if (!(gamesAreWhole && callsAreWhole) && games.empty()) {
        rows.noteDamage(Message::tr("all its games are lost"));
        return match;
    }
    if (!(gamesAreWhole && callsAreWhole) && rows.damage().size() == notedBefore)
        rows.noteDamage(gamesAreWhole ? Message::tr("calls may be missing") : Message::tr("games may be missing"));
    if (!claimsAreWhole || !claimsHaveNoGap)
        rows.noteDamage(Message::tr("claims may be missing"));
    return match;
}

} // namespace bingo::rows
