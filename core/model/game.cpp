#include "core/model/game.h"

#include "core/platform/message.h"

namespace bingo {
namespace {

void checkCalls(const Calls& calls, int highestBall)
{
    NumberSet called;
    for (const Ball ball : calls) {
        if (ball.number() > highestBall)
            throw Error(Message::tr("%1 cannot be called: the balls stop at %2", ball.number(), highestBall));
        if (called.contains(ball))
            throw Error(Message::tr("%1 is called twice in one game", ball.number()));
        called.insert(ball);
    }
}

void checkSelection(const CardSelection& cards, const Deck& deck)
{
    if (cards.inPlay.bound() > deck.size() || cards.replacements.bound() > deck.replacements().size())
        throw Error(Message::tr("a game uses a card that its deck does not have"));
    if (cards.page >= (deck.binding() != nullptr ? deck.binding()->pages : 1))
        throw Error(Message::tr("a game uses a page that its books do not have"));
    if (!cards.holders.empty())
        deck.checkIndex(cards.holders.runs().back().cards.end - 1);
}

void checkPrize(const Prize& prize, const Deck& deck)
{
    if (const Pattern* pattern = prize.pattern(); (pattern != nullptr ? pattern->grid() : Grid()) != deck.grid()) {
        const std::string cards = deck.format().description();
        if (pattern == nullptr)
            throw Error(Message::tr("a scored game does not fit %1", cards));
        throw Error(pattern->title().empty()
                        ? Message::tr("that pattern does not fit %1", cards)
                        : Message::tr("\"%1\" does not fit %2", libraryWords(pattern->title()), cards));
    }
    checkShortText(prize.name);
    prize.award.check();
    prize.bonus.check();
    for (const Claim& claim : prize.claims) {
        if (const auto* card = std::get_if<CardIndex>(&claim.claimant))
            deck.checkIndex(*card);
        if (claim.call < 0 || claim.call > highestPossibleBall)
            throw Error(Message::tr("a claim names a call that no game can have"));
    }
}

} // namespace

Game Game::simple(DeckIndex deck, CardSelection cards, Goal goal, Calls calls)
{
    Game game{deck, std::move(calls)};
    game.stages.push_back({std::move(cards), 0});
    game.stages.front().prizes.push_back({.goal = std::move(goal)});
    return game;
}

std::span<const Ball> Game::callsIn(std::size_t stage) const
{
    const auto next = stage + 1 < stages.size() ? stages[stage + 1].startsAt : std::nullopt;
    return std::span(calls).first(next.value_or(calls.size()));
}

void Game::start(std::size_t stage)
{
    for (Stage& reached : std::span(stages).first(stage + 1))
        reached.startsAt = reached.startsAt.value_or(calls.size());
}

void Game::check(const Deck& cards) const
{
    checkCalls(calls, cards.highestBall());
    bool isInOrder = !stages.empty() && stages.front().startsAt == 0;
    for (std::optional<std::size_t> before = 0; const Stage& stage : stages) {
        const bool followsOn =
            !stage.startsAt || (before && before <= stage.startsAt && stage.startsAt <= calls.size());
        isInOrder = isInOrder && followsOn && !stage.prizes.empty();
        before = stage.startsAt;
        checkSelection(stage.cards, cards);
        for (const Prize& prize : stage.prizes)
            checkPrize(prize, cards);
    }
    if (!isInOrder)
        throw Error(Message::tr("the stages of a game do not follow one another"));
}

} // namespace bingo
