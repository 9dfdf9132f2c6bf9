#include "core/edit/card_edits.h"

#include "core/edit/game_edits.h"
#include "core/edit/scoped_edits.h"
#include "core/io/pattern_text.h"
#include "core/model/life.h"

namespace bingo::edits {
namespace {

/// The games from `from` on that have its deck, and that `takes`.
Scope fromOn(const Match& match, GameIndex from, const std::function<bool(GameIndex)>& takes = {})
{
    const DeckIndex deck = match.game(from).deck;
    std::vector<IndexSet::Run> games;
    for (auto game = static_cast<std::uint32_t>(from); game < match.games().size(); ++game) {
        if (match.game(game).deck == deck && (!takes || takes(game)))
            games.push_back({game, game + 1});
    }
    return {from, IndexSet(std::move(games))};
}

} // namespace

Edit addCards(const Match& match, GameIndex from, std::vector<LabelledHand> cards)
{
    return scoped::addCards(match, fromOn(match, from), std::move(cards));
}

Edit removeCard(const Match& match, GameIndex from, CardIndex card)
{
    return scoped::removeCards(match, fromOn(match, from), IndexSet::of(card));
}

Edit replaceCards(const Match& match, GameIndex from, std::vector<Replacement> replacements)
{
    return scoped::replaceCards(match, fromOn(match, from), std::move(replacements));
}

Edit repairCards(const Match& match, GameIndex from, std::vector<Replacement> replacements)
{
    const Scope unplayed = fromOn(match, from, [&match](GameIndex game) { return !hasBegun(match, game); });
    if (!unplayed.games.empty() && !replacements.empty())
        return scoped::replaceCards(match, unplayed, std::move(replacements));

    Game next = nextGame(match, from);
    const std::size_t first = match.deckOf(from).replacements().size();
    next.cards.replacements = next.cards.replacements | IndexSet::range(first, first + replacements.size());
    return {change::AppendReplacements{next.deck, std::move(replacements)},
            change::InsertGame{match.games().size(), next}};
}

Edit switchDeck(const Match& match, GameIndex game, std::shared_ptr<const Deck> deck)
{
    const auto withNewDeck = [cards = CardSelection{IndexSet::range(0, deck->size())}, grid = deck->grid(),
                              index = match.deckCount()](Game old) {
        if (old.pattern() != nullptr || grid != Grid())
            old.goal = counterpartOf(old.pattern() != nullptr ? *old.pattern() : parsePattern("any-line"), grid);
        old.deck = index;
        old.cards = cards;
        return old;
    };
    Edit edit{change::AppendDeck{std::move(deck)}};
    for (GameIndex index = 0; index < match.games().size(); ++index) {
        if (match.game(index).deck == match.game(game).deck && !hasBegun(match, index)) {
            edit.emplace_back(change::RemoveGame{index});
            edit.emplace_back(change::InsertGame{index, withNewDeck(match.game(index))});
        }
    }
    if (edit.size() == 1)
        edit.emplace_back(change::InsertGame{match.games().size(), withNewDeck(nextGame(match, game))});
    return edit;
}

GameIndex firstUnplayed(const Match& match, GameIndex from)
{
    GameIndex index = from;
    while (index < match.games().size() && (match.game(index).deck != match.game(from).deck || hasBegun(match, index)))
        ++index;
    return index;
}

Edit reviseCard(const Match& match, GameIndex from, CardIndex card, const LabelledHand& revised)
{
    return scoped::reviseCard(match, fromOn(match, from), card, revised);
}

Edit setCardsInPlay(const Match& match, GameIndex from, const IndexSet& inPlay)
{
    const auto isUncalled = [&](GameIndex game) { return game == from || match.game(game).calls.empty(); };
    return scoped::setCardsInPlay(match, fromOn(match, from, isUncalled), inPlay);
}

Edit setHolders(const Match& match, GameIndex game, const std::map<CardIndex, std::string>& holders)
{
    const Deck& deck = match.deckOf(game);
    change::SetHolders step{match.game(game).deck, {}};
    for (CardIndex card = 0; card < deck.size(); ++card) {
        const auto found = holders.find(card);
        const std::string_view holder = found == holders.end() ? std::string_view() : found->second;
        if (holder != deck.holder(card))
            step.holders.emplace(card, holder);
    }
    if (step.holders.empty())
        return {};
    return {std::move(step)};
}

Label nextSerial(const Deck& deck)
{
    std::size_t serial = deck.size() + 1;
    while (!deck.find(std::to_string(serial)).empty())
        ++serial;
    return Label::serial(serial);
}

} // namespace bingo::edits
