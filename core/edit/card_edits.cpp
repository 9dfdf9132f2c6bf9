#include "core/edit/card_edits.h"

#include "core/edit/game_edits.h"
#include "core/model/life.h"
#include "core/model/lineup.h"

namespace bingo::edits {
namespace {

/// Adds a change for each game, from `from` on and with the same deck, whose cards `revise` alters.
template <typename Function>
void reviseSelections(Edit& edit, const Match& match, GameIndex from, Function revise)
{
    const DeckIndex deck = match.game(from).deck;
    for (GameIndex index = from; index < match.games().size(); ++index) {
        const Game& game = match.game(index);
        if (game.deck != deck)
            continue;
        CardSelection cards = game.cards;
        revise(cards, index);
        if (cards != game.cards)
            edit.emplace_back(change::SetCards{index, std::move(cards)});
    }
}

/// Adds the replacements to the deck of game `from`, and returns the indices that they will have.
IndexSet appendReplacements(Edit& edit, const Match& match, GameIndex from, std::vector<Replacement> replacements)
{
    const std::size_t first = match.deckOf(from).replacements().size();
    IndexSet added = IndexSet::range(first, first + replacements.size());
    edit.emplace_back(change::AppendReplacements{match.game(from).deck, std::move(replacements)});
    return added;
}

} // namespace

Edit addCards(const Match& match, GameIndex from, std::vector<LabelledHand> cards)
{
    const std::size_t first = match.deckOf(from).size();
    const IndexSet added = IndexSet::range(first, first + cards.size());
    Edit edit;
    if (const int needed = fittingHighestBall(cards); std::ranges::any_of(cards, [&](const LabelledHand& card) {
            return card.hand.card.highestNumber() > match.deckOf(from).highestBall();
        }))
        edit.emplace_back(change::SetHighestBall{match.game(from).deck, needed});
    edit.emplace_back(change::AppendCards{match.game(from).deck, std::move(cards)});
    reviseSelections(edit, match, from,
                     [&](CardSelection& selection, GameIndex) { selection.inPlay = selection.inPlay | added; });
    return edit;
}

Edit removeCard(const Match& match, GameIndex from, CardIndex card)
{
    Edit edit;
    reviseSelections(edit, match, from, [card](CardSelection& selection, GameIndex) {
        selection.inPlay = selection.inPlay - IndexSet::of(card);
    });
    return edit;
}

Edit replaceCards(const Match& match, GameIndex from, std::vector<Replacement> replacements)
{
    Edit edit;
    const IndexSet added = appendReplacements(edit, match, from, std::move(replacements));
    reviseSelections(edit, match, from, [&](CardSelection& selection, GameIndex) {
        selection.replacements = selection.replacements | added;
    });
    return edit;
}

Edit repairCards(const Match& match, GameIndex from, std::vector<Replacement> replacements)
{
    Edit edit;
    const IndexSet added = appendReplacements(edit, match, from, std::move(replacements));
    reviseSelections(edit, match, from, [&](CardSelection& selection, GameIndex game) {
        if (!hasBegun(match, game))
            selection.replacements = selection.replacements | added;
    });
    if (edit.size() == 1) {
        Game next = nextGame(match, from);
        next.cards.replacements = next.cards.replacements | added;
        edit.emplace_back(change::InsertGame{match.games().size(), std::move(next)});
    }
    return edit;
}

Edit switchDeck(const Match& match, GameIndex game, std::shared_ptr<const Deck> deck)
{
    const auto withNewDeck = [cards = CardSelection{IndexSet::range(0, deck->size())},
                              index = match.deckCount()](Game old) {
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
    Edit edit;
    if (revised.hand != Lineup(match, from).handOfCard(card))
        edit = replaceCards(match, from, {{card, revised.hand}});
    if (revised.label != match.deckOf(from).label(card))
        edit.emplace_back(change::SetLabel{match.game(from).deck, card, revised.label});
    return edit;
}

Edit setCardsInPlay(const Match& match, GameIndex from, const IndexSet& inPlay)
{
    Edit edit;
    reviseSelections(edit, match, from, [&](CardSelection& selection, GameIndex game) {
        if (game == from || match.game(game).calls.empty())
            selection.inPlay = inPlay;
    });
    return edit;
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
