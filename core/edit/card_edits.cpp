#include "core/edit/card_edits.h"

#include "core/io/pattern_text.h"
#include "core/model/life.h"
#include "core/model/lineup.h"
#include "core/platform/message.h"

#include <set>

namespace bingo::edits {
namespace {

/// Adds a change for each game whose cards `revise` alters.
void reviseSelections(Edit& edit, const Match& match, const Scope& scope,
                      const std::function<void(CardSelection&)>& revise)
{
    if (scope.games.empty()) {
        Game game = freshGame(match, scope.model);
        const CardSelection usual = game.stages.front().cards;
        revise(game.stages.front().cards);
        if (game.stages.front().cards != usual)
            edit.emplace_back(change::InsertGame{match.prizeCount(), std::move(game)});
    }
    for (const PrizeIndex game : scope.games.indices()) {
        CardSelection cards = match.stageOf(game).cards;
        revise(cards);
        if (cards != match.stageOf(game).cards)
            edit.emplace_back(change::SetCards{game, std::move(cards)});
    }
}

void refuseBooks(const Match& match, const Scope& scope)
{
    if (match.deckOf(scope.model).binding() != nullptr)
        throw Error(Message::tr("this night's cards are in books; sell or add books on the Door page"));
}

/// Of the whole game, since its stages share their deck.
bool isUnplayedOn(DeckIndex deck, const Match& match, PrizeIndex index)
{
    const auto [first, end] = match.positionOf(index).ofGame;
    return match.gameOf(index).deck == deck &&
           std::ranges::none_of(IndexSet::range(first, end).indices(),
                                [&match](PrizeIndex prize) { return hasBegun(match, prize); });
}

/// Only a game that loses its calls or claims, is reopened or gets another game before it can come to wait again.
bool mayLeaveAGameWaiting(const Change& step)
{
    if (const auto* calls = std::get_if<change::SetCalls>(&step))
        return calls->value.empty();
    return std::holds_alternative<change::SetClaims>(step) || std::holds_alternative<change::SetFinished>(step) ||
           std::holds_alternative<change::ReplaceGame>(step) || std::holds_alternative<change::RemoveGame>(step);
}

} // namespace

Sales Sales::of(const Match& match, const Scope& scope)
{
    CardSelection cards = cardsOf(match, scope);
    const IndexSet& spare = match.deckOf(scope.model).forPhones();
    cards.holders.assign(spare, {});
    return {cards.inPlay - spare, std::move(cards.holders)};
}

void Sales::assign(const IndexSet& cards, const std::string& holder)
{
    holders.assign(cards, holder);
    if (!holder.empty())
        inPlay = inPlay | cards;
}

Edit addCards(const Match& match, const Scope& scope, std::vector<LabelledHand> cards)
{
    refuseBooks(match, scope);
    const DeckIndex index = match.gameOf(scope.model).deck;
    const Deck& deck = *match.deck(index);
    const IndexSet added = IndexSet::range(deck.size(), deck.size() + cards.size());
    Edit edit;
    if (std::ranges::any_of(cards,
                            [&deck](const auto& card) { return card.hand.card.highestNumber() > deck.highestBall(); }))
        edit.emplace_back(change::SetHighestBall{index, fittingHighestBall(cards)});
    edit.emplace_back(change::AppendCards{index, std::move(cards)});
    reviseSelections(edit, match, scope,
                     [&added](CardSelection& selection) { selection.inPlay = selection.inPlay | added; });
    return edit;
}

Edit removeCards(const Match& match, const Scope& scope, const IndexSet& cards)
{
    Edit edit;
    reviseSelections(edit, match, scope,
                     [&cards](CardSelection& selection) { selection.inPlay = selection.inPlay - cards; });
    return edit;
}

Edit replaceCards(const Match& match, const Scope& scope, std::vector<Replacement> replacements)
{
    const std::size_t first = match.deckOf(scope.model).replacements().size();
    const IndexSet added = IndexSet::range(first, first + replacements.size());
    Edit edit;
    edit.emplace_back(change::AppendReplacements{match.gameOf(scope.model).deck, std::move(replacements)});
    reviseSelections(edit, match, scope,
                     [&added](CardSelection& selection) { selection.replacements = selection.replacements | added; });
    return edit;
}

Edit updateCards(const Match& match, const Scope& scope, std::vector<LabelledHand> cards)
{
    const Lineup before(match, scope.model);
    std::vector<Replacement> replacements;
    std::vector<LabelledHand> added;
    for (LabelledHand& card : cards) {
        if (const std::vector<CardIndex> found = before.deck().find(card.label.text()); found.empty())
            added.push_back(std::move(card));
        else
            replacements.push_back({found.front(), {card.hand.card, before.handOfCard(found.front()).rule}});
    }

    Edit edit = added.empty() ? Edit() : addCards(match, scope, std::move(added));
    Match grown = match;
    applyEdit(grown, edit);
    if (!replacements.empty())
        std::ranges::move(replaceCards(grown, scope, std::move(replacements)), std::back_inserter(edit));
    return edit;
}

Edit reviseCard(const Match& match, const Scope& scope, CardIndex card, const LabelledHand& revised)
{
    Edit edit;
    if (revised.hand != Lineup(match, scope.model).handOfCard(card))
        edit = replaceCards(match, scope, {{card, revised.hand}});
    if (revised.label != match.deckOf(scope.model).label(card))
        edit.emplace_back(change::SetLabel{match.gameOf(scope.model).deck, card, revised.label});
    return edit;
}

Edit setSales(const Match& match, const Scope& scope, const Sales& sales)
{
    refuseBooks(match, scope);

    Edit edit;
    const IndexSet& spare = match.deckOf(scope.model).forPhones();
    reviseSelections(edit, match, scope, [&](CardSelection& selection) {
        selection.inPlay = (sales.inPlay - spare) | (selection.inPlay & spare);
        selection.holders = sales.holders.with(selection.holders, spare);
    });
    return edit;
}

Edit withFacesInStep(const Match& match, Edit edit)
{
    const auto hasNewFaces = [](const Game& game) {
        return std::ranges::any_of(game.stages, [](const Stage& stage) { return !stage.cards.replacements.empty(); });
    };
    if (std::ranges::none_of(edit, mayLeaveAGameWaiting) || std::ranges::none_of(match.games(), hasNewFaces))
        return edit;

    std::set<PrizeId> begun;
    std::map<DeckIndex, IndexSet> waitingFaces;
    const std::vector<Life> before = livesOf(match);
    for (PrizeIndex index = 0; index < before.size(); ++index) {
        if (before[index] == Life::Waiting)
            waitingFaces[match.gameOf(index).deck] = match.stageOf(index).cards.replacements;
        else
            begun.insert(match.prize(index).id);
    }

    Match after = match;
    applyEdit(after, edit);
    const std::vector<Life> lives = livesOf(after);
    for (PrizeIndex index = 0; index < lives.size(); ++index) {
        if (lives[index] != Life::Waiting || !begun.contains(after.prize(index).id))
            continue;
        CardSelection cards = after.stageOf(index).cards;
        cards.replacements = waitingFaces.try_emplace(after.gameOf(index).deck, cards.replacements).first->second;
        if (cards != after.stageOf(index).cards)
            edit.emplace_back(change::SetCards{index, std::move(cards)});
    }
    return edit;
}

Edit switchDeck(const Match& match, PrizeIndex game, std::shared_ptr<const Deck> deck)
{
    const auto withNewDeck = [cards = CardSelection{IndexSet::range(0, deck->size())}, grid = deck->grid(),
                              index = match.deckCount()](Game old) {
        old.deck = index;
        for (Stage& stage : old.stages) {
            stage.cards = cards;
            for (Prize& prize : stage.prizes) {
                if (const Pattern* pattern = prize.pattern(); pattern != nullptr || grid != Grid())
                    prize.goal = counterpartOf(pattern != nullptr ? *pattern : parsePattern("any-line"), grid);
            }
        }
        return old;
    };
    Edit edit{change::AppendDeck{std::move(deck)}};
    for (PrizeIndex index = 0; index < match.prizeCount(); index = match.positionOf(index).ofGame.end) {
        if (isUnplayedOn(match.gameOf(game).deck, match, index))
            edit.emplace_back(change::ReplaceGame{index, withNewDeck(match.gameOf(index))});
    }
    if (edit.size() == 1)
        edit.emplace_back(change::InsertGame{match.prizeCount(), withNewDeck(freshGame(match, game))});
    return edit;
}

PrizeIndex firstUnplayed(const Match& match, PrizeIndex from)
{
    PrizeIndex index = from;
    while (index < match.prizeCount() && !isUnplayedOn(match.gameOf(from).deck, match, index))
        ++index;
    return index;
}

Label nextSerial(const Deck& deck)
{
    std::size_t serial = deck.size() + 1;
    while (!deck.find(std::to_string(serial)).empty())
        ++serial;
    return Label::serial(serial);
}

} // namespace bingo::edits
