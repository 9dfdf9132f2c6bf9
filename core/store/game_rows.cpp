#include "core/store/game_rows.h"

#include "core/model/limits.h"
#include "core/platform/message.h"

namespace bingo::rows {

GameRows::GameRows(Fields& fields, const StoredDecks& decks)
    : previous(fields.number<PrizeId>())
{
    const auto found = decks.find(fields.number<DeckIndex>());
    Fields::require(found != decks.end());
    deck = &found->second;
    game.deck = std::distance(decks.begin(), found);
}

CardSelection GameRows::takeCards(Fields& fields)
{
    const IndexSet inPlay = fields.indexSet();
    const IndexSet replacements = fields.indexSet();
    lacksCards = lacksCards || inPlay.bound() > deck->cards.storedCount() ||
                 replacements.bound() > deck->replacements.storedCount();
    return {deck->cards.renumbered(inPlay), deck->replacements.renumbered(replacements)};
}

Holders GameRows::takeHolders(Fields& fields) const
{
    std::vector<Holders::Run> runs;
    for (const Holders stored = fields.holders(); const Holders::Run& run : stored.runs()) {
        if (const IndexSet::Run kept = deck->cards.renumbered(run.cards); kept.begin < kept.end)
            runs.push_back({kept, run.name});
    }
    return Holders(std::move(runs));
}

std::uint32_t GameRows::takePage(Fields& fields) const
{
    // Books that have lost a card are plain cards again.
    const auto page = fields.number<std::uint32_t>(0, Binding::mostPages);
    const Binding* binding = deck->deck->binding();
    Fields::require(binding == nullptr || page < binding->pages);
    return binding != nullptr ? page : 0;
}

Goal GameRows::takeGoal(Fields& fields) const
{
    Goal goal = fields.goal();
    const auto* pattern = std::get_if<Pattern>(&goal);
    Fields::require((pattern != nullptr ? pattern->grid() : Grid()) == deck->deck->grid());
    return goal;
}

void GameRows::takeCalls(Fields& fields)
{
    Calls calls = fields.calls();
    NumberSet called;
    for (const Ball ball : calls) {
        Fields::require(ball.number() <= deck->deck->highestBall() && !called.contains(ball));
        called.insert(ball);
    }
    game.calls = std::move(calls);
    hasCalls = true;
}

bool GameRows::takeClaim(Fields& fields, Prize& prize) const
{
    const bool isNext = fields.number<std::size_t>() == prize.claims.size();
    Claim claim{fields.claimant()};
    if (auto* card = std::get_if<CardIndex>(&claim.claimant)) {
        const auto kept = deck->cards.renumbered(*card);
        if (!kept)
            throw Error(Message::tr("the card is lost"));
        *card = *kept;
    }
    claim.call = fields.number<int>(0, highestPossibleBall);
    claim.accepted = fields.flag();
    if (!fields.skipNull())
        claim.ball = Ball(fields.number<int>(1, highestPossibleBall));
    if (!fields.skipNull())
        claim.wasComplete = fields.flag();
    prize.claims.push_back(std::move(claim));
    return isNext;
}

GameRows& ownerOf(Fields& fields, RowsByGame& games)
{
    const auto game = games.find(fields.number<PrizeId>());
    Fields::require(game != games.end());
    return game->second;
}

std::vector<GameRows> inOrder(RowsByGame games, Wholeness whole, RowReader& rows)
{
    std::multimap<PrizeId, PrizeId> byPrevious;
    for (const auto& [id, game] : games)
        byPrevious.emplace(game.previous, id);

    const std::size_t notedBefore = rows.damage().size();
    std::vector<GameRows> ordered;
    ordered.reserve(games.size());
    for (PrizeId last = PrizeId::None; !byPrevious.empty();) {
        // Past a lost link it goes on with a game whose predecessor is not there.
        auto next = byPrevious.find(last);
        const bool followsLast = next != byPrevious.end();
        if (!followsLast)
            next = std::ranges::find_if(byPrevious, [&games](const auto& link) { return !games.contains(link.first); });
        last = byPrevious.extract(next != byPrevious.end() ? next : byPrevious.begin()).mapped();

        GameRows& game = ordered.emplace_back(std::move(games.at(last)));
        if (!followsLast) {
            rows.noteDamage(Message::tr("a game is lost before game %1, which has moved up", ordered.size()));
            game.previous = PrizeId::None;
        }
        if (!game.hasCalls)
            rows.noteDamage(Message::tr("the calls of game %1 are lost", ordered.size()));
        if (game.lacksCards)
            rows.noteDamage(Message::tr("cards of game %1 are lost", ordered.size()));
    }

    if (!(whole.games && whole.calls) && ordered.empty()) {
        rows.noteDamage(Message::tr("all its games are lost"));
        return ordered;
    }
    if (!(whole.games && whole.calls) && rows.damage().size() == notedBefore)
        rows.noteDamage(whole.games ? Message::tr("calls may be missing") : Message::tr("games may be missing"));
    if (!whole.claims)
        rows.noteDamage(Message::tr("claims may be missing"));
    return ordered;
}

} // namespace bingo::rows
