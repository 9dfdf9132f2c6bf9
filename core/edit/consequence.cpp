#include "core/edit/consequence.h"

#include "core/play/game_state.h"

#include <unordered_map>

namespace bingo {
namespace {

/// A prize in a match, with what follows from its place there.
struct Side {
    Side(const Match& whole, PrizeIndex place)
        : match(whole)
        , index(place)
    {
    }

    const Match& match;
    PrizeIndex index;
    const Prize& prize = match.prize(index);
    const CardSelection& cards = match.stageOf(index).cards;
    const Deck& deck = match.deckOf(index);
    Calls calls = match.callsOf(index);
};

Result resultOf(const Side& side)
{
    Result result;
    if (side.calls.empty())
        return result;
    const GameState state(side.match, side.index);
    result.isDecidedByClaims = state.isDecidedByClaims();
    for (const Winner& winner : state.winners()) {
        const Label& label =
            result.labels.emplace_back(winner.place ? side.deck.knownAs(state.lineup().deckIndex(*winner.place))
                                                    : Label(std::string(winner.label)));
        result.winners.push_back(winner.place ? Claimant(state.lineup().deckIndex(*winner.place)) : label);
        const bool isScored = state.pattern() == nullptr && winner.place;
        result.figure = std::max(result.figure, isScored ? state.points(*winner.place) : winner.call);
    }
    return result;
}

IndexSet cardsWithOtherFaces(const Side& before, const Side& after)
{
    if (before.cards.replacements == after.cards.replacements)
        return {};
    std::map<CardIndex, std::array<const Hand*, 2>> hands;
    for (const auto& [side, column] : {std::pair(&before, 0), std::pair(&after, 1)}) {
        for (const std::uint32_t index : side->cards.replacements.indices()) {
            const auto& [card, hand] = side->deck.replacements()[index];
            const Hand* printed = &side->deck.hand(card);
            hands.try_emplace(card, std::array{printed, printed}).first->second[column] = &hand;
        }
    }
    std::vector<IndexSet::Run> cards;
    for (const auto& [card, faces] : hands) {
        if (*faces[0] != *faces[1])
            cards.push_back({card, card + 1});
    }
    return IndexSet(std::move(cards));
}

GameEffect compare(const Side& before, const Side& after)
{
    const Prize& old = before.prize;
    const Prize& now = after.prize;
    const bool keepsDeck = before.match.gameOf(before.index).deck == after.match.gameOf(after.index).deck;
    const IndexSet staying = keepsDeck ? before.cards.inPlay & after.cards.inPlay : IndexSet();
    GameEffect effect{
        .game = before.index,
        .before = lifeOf(before.match, before.index),
        .after = lifeOf(after.match, after.index),
        .entering = after.cards.inPlay - staying,
        .leaving = before.cards.inPlay - staying,
        .changing = staying.empty() ? IndexSet() : cardsWithOtherFaces(before, after) & staying,
        .changesCalls = before.calls != after.calls,
        .changesClaims = old.claims != now.claims,
        .changesGoal = old.goal != now.goal,
        .changesHolders = before.cards.holders != after.cards.holders,
        .changesNameOrPrize = old.name != now.name || old.award != now.award,
    };
    if (effect.changesCards() || effect.changesPlay() || effect.changesGoal) {
        std::pair results(resultOf(before), resultOf(after));
        if (results.first.winners != results.second.winners || results.first.figure != results.second.figure)
            effect.results = std::move(results);
    }
    return effect;
}

} // namespace

Consequence consequenceOf(const Match& match, const Edit& edit)
{
    const Match after = edited(match, edit);
    std::unordered_map<PrizeId, PrizeIndex> unmatched;
    for (PrizeIndex index = 0; index < after.prizeCount(); ++index)
        unmatched.emplace(after.prize(index).id, index);

    Consequence consequence;
    for (PrizeIndex index = 0; index < match.prizeCount(); ++index) {
        const auto found = unmatched.extract(match.prize(index).id);
        GameEffect effect = found ? compare({match, index}, {after, found.mapped()})
                                  : GameEffect{.game = index,
                                               .before = lifeOf(match, index),
                                               .leaving = match.stageOf(index).cards.inPlay};
        if (effect.changesRecord() || effect.after != effect.before)
            consequence.games.push_back(std::move(effect));
    }
    consequence.addedGames = unmatched.size();
    return consequence;
}

} // namespace bingo
