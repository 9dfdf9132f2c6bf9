#include "core/deal/run_again.h"

#include "core/deal/books.h"
#include "core/deal/fair_deck.h"
#include "core/deal/tickets.h"
#include "core/edit/book_edits.h"
#include "core/edit/note_edits.h"

namespace bingo {
namespace {

Deck withoutHolders(Deck deck)
{
    while (!deck.holders().empty())
        deck.setHolder(deck.holders().begin()->first, {});
    return deck;
}

IndexSet everyCardFor(const Game& game, const Match& match)
{
    const Deck& deck = *match.deck(game.deck);
    const Binding* binding = deck.binding();
    const IndexSet all = binding != nullptr ? binding->cardsOf(IndexSet::range(0, deck.bookCount()), game.cards.page)
                                            : IndexSet::range(0, deck.size());
    return all - match.notes().checkOf(game.deck).pulled;
}

Deck newDeckLike(const Match& match, DeckIndex index, std::uint32_t seed, const Task& task)
{
    const Deck& deck = *match.deck(index);
    if (deck.size() == 0)
        return deck;
    return fairestDeck({.count = wholeStrips(deck.size(), deck.grid()),
                        .kind = CardKind::of(deck.hand(0).card, deck),
                        .patterns = patternsOf(match, index),
                        .seed = seed,
                        .items = {deck.format().items().begin(), deck.format().items().end()}},
                       task);
}

} // namespace

Match runAgain(const Match& match)
{
    Match again;
    for (DeckIndex deck = 0; deck < match.deckCount(); ++deck)
        again.appendDeck(withoutHolders(*match.deck(deck)));
    const std::map<DeckIndex, GameIndex> newest = gamesWithNewestCards(match);
    for (Game game : match.games()) {
        game.calls.clear();
        game.claims.clear();
        game.details.finished = false;
        game.cards.holders.reset();
        if (match.job() == Job::Night) {
            game.cards.inPlay = everyCardFor(game, match);
            game.cards.replacements = match.game(newest.at(game.deck)).cards.replacements;
        }
        again.appendGame(std::move(game));
    }

    Notes notes = match.notes();
    notes.job = match.job();
    notes.live = GameId::None;
    for (auto& [id, game] : notes.games)
        game.wild.clear();
    applyEdit(again, edits::setNotes(again, std::move(notes)));
    again.setHouseRules(match.houseRules());
    again.setAccounts({match.accounts().tariff});
    return again;
}

Match runAgainWithNewCards(const Match& match, std::uint32_t seed, const Task& task)
{
    Match again = runAgain(match);
    if (deckInBooks(again)) {
        const BookRequest request{booksOf(again).bookCount(), booksOf(again).binding()->cardsOnPage, seed};
        applyEdit(again, edits::useBooks(again, dealBooks(again, request, task)));
        return again;
    }

    Match dealt;
    for (DeckIndex deck = 0; deck < again.deckCount(); ++deck)
        dealt.appendDeck(
            newDeckLike(again, deck, seed + static_cast<std::uint32_t>(deck), task.nthOf(deck, again.deckCount())));
    for (Game game : again.games()) {
        game.cards = {IndexSet::range(0, dealt.deck(game.deck)->size())};
        dealt.appendGame(std::move(game));
    }
    Notes notes = again.notes();
    notes.toReprint.clear();
    notes.checks.clear();
    dealt.setNotes(std::move(notes));
    dealt.setHouseRules(again.houseRules());
    dealt.setAccounts(again.accounts());
    return dealt;
}

} // namespace bingo
