#include "core/store/game_reader.h"

#include "core/model/limits.h"
#include "core/store/game_rows.h"

namespace bingo::rows {
namespace {

void takeStage(Fields& fields, GameRows& rows)
{
    constexpr int longestInterval = 10'000;
    Fields::require(fields.number<std::size_t>() == rows.game.stages.size());
    Stage stage;
    if (!fields.skipNull())
        stage.startsAt = fields.number<std::size_t>(0, highestPossibleBall);
    stage.intervalMinutes = fields.number<int>(0, longestInterval);
    const std::uint32_t page = rows.takePage(fields);
    stage.cards = rows.takeCards(fields);
    stage.cards.holders = rows.takeHolders(fields);
    stage.cards.page = page;
    rows.game.stages.push_back(std::move(stage));
}

Bonus takeBonus(Fields& fields)
{
    Bonus bonus{fields.number<int>(0, highestPossibleBall), fields.award()};
    if (!fields.skipNull())
        bonus.snowball = {fields.number(), fields.number<int>(0, highestPossibleBall), fields.number(),
                          fields.number<int>(0, highestPossibleBall)};
    bonus.check();
    return bonus;
}

const Prize& takePrize(Fields& fields, GameRows& rows)
{
    std::ignore = fields.number();
    const auto stage = fields.number<std::size_t>(0, std::ssize(rows.game.stages) - 1);
    Prize prize{fields.number<PrizeId>(1)};
    prize.name = fields.text();
    checkShortText(prize.name);
    prize.goal = rows.takeGoal(fields);
    prize.finished = fields.flag();
    prize.award = fields.award();
    prize.bonus = takeBonus(fields);
    return rows.game.stages[stage].prizes.emplace_back(std::move(prize));
}

Prize& claimedPrize(Fields& fields, Game& game)
{
    const auto id = fields.number<PrizeId>();
    Prize* found = nullptr;
    for (Stage& stage : game.stages) {
        if (const auto prize = std::ranges::find(stage.prizes, id, &Prize::id); prize != stage.prizes.end())
            found = &*prize;
    }
    Fields::require(found != nullptr);
    return *found;
}

/// Makes a game of what is left where rows are lost. False if nothing is.
bool mend(Game& game)
{
    std::erase_if(game.stages, [](const Stage& stage) { return stage.prizes.empty(); });
    for (std::optional<std::size_t> before = 0; Stage & stage : game.stages) {
        if (&stage == game.stages.data())
            stage.startsAt = 0;
        else if (stage.startsAt)
            stage.startsAt = before ? std::optional(std::clamp(*stage.startsAt, *before, game.calls.size())) : before;
        before = stage.startsAt;
    }
    return !game.stages.empty();
}

} // namespace

void readGames(RowReader& rows, const StoredDecks& decks, Match& match, const Task& task)
{
    RowsByGame games;
    Wholeness whole;
    whole.games = rows.read(Table::Games, [&](Fields& fields) {
        task.step(games.size(), 0);
        limits::checkGameCount(games.size() + 1);
        const auto id = fields.number<PrizeId>(1);
        GameRows game(fields, decks);
        game.game.provisional = fields.flag();
        games.emplace(id, std::move(game));
    });
    whole.calls = rows.read(Table::Calls, [&](Fields& fields) {
        GameRows& owner = ownerOf(fields, games);
        owner.takeCalls(fields);
        owner.game.wild = fields.calls();
        owner.game.clues = fields.clues();
    });
    whole.games &= rows.read(Table::Stages, [&](Fields& fields) { takeStage(fields, ownerOf(fields, games)); });
    std::set<PrizeId> ids;
    bool idsDiffer = true;
    whole.games &= rows.read(Table::Prizes, [&](Fields& fields) {
        const Prize& prize = takePrize(fields, ownerOf(fields, games));
        idsDiffer &= ids.insert(prize.id).second;
    });
    whole.games &= idsDiffer;
    bool claimsHaveNoGap = true;
    whole.claims = rows.read(Table::Claims, [&](Fields& fields) {
        GameRows& owner = ownerOf(fields, games);
        claimsHaveNoGap &= owner.takeClaim(fields, claimedPrize(fields, owner.game));
    });
    whole.claims &= claimsHaveNoGap;

    whole.games &= std::erase_if(games, [](auto& entry) { return entry.second.game.stages.empty(); }) == 0;
    for (GameRows& read : inOrder(std::move(games), whole, rows)) {
        if (mend(read.game))
            match.appendGame(std::move(read.game));
    }
}

} // namespace bingo::rows
