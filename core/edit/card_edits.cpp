#include "core/edit/card_edits.h"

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
    const std::size_t first = match.deckOf(from).replacements().size();
    const IndexSet added = IndexSet::range(first, first + replacements.size());
    Edit edit;
    edit.emplace_back(change::AppendReplacements{match.game(from).deck, std::move(replacements)});
    reviseSelections(edit, match, from, [&](CardSelection& selection, GameIndex) {
        selection.replacements = selection.replacements | added;
    });
    return edit;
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
