#include "core/again/run_again.h"

#include "core/deal/books.h"
#include "core/deal/fair_deck.h"
#include "core/deal/tickets.h"
#include "core/edit/book_edits.h"
#include "core/edit/check_edits.h"
#include "core/edit/game_edits.h"
#include "core/night/prizes.h"
#include "core/random/random.h"
#include "core/words/word_edits.h"

namespace bingo {
namespace {

IndexSet everyCardOn(std::uint32_t page, const Match& match, DeckIndex index)
{
    const Deck& deck = *match.deck(index);
    const Binding* binding = deck.binding();
    const IndexSet all =
        binding != nullptr ? binding->cardsOf(IndexSet::range(0, deck.bookCount()), page) : deck.onPaper();
    return all - match.checkOf(index).pulled;
}

/// With no decks or games yet.
Match setUpLike(const Match& match)
{
    Match again;
    again.setJob(match.job());
    again.setEvent(match.event());
    again.setHouseRules(match.houseRules());
    again.setPhones(match.phones());
    again.setAccounts({match.accounts().tariff});
    return again;
}

Deck newDeckLike(const Match& match, DeckIndex index, std::uint32_t seed, const Task& task)
{
    const Deck& deck = *match.deck(index);
    if (deck.onPaper().empty())
        return deck;
    return fairestDeck({.count = wholeStrips(deck.onPaper().size(), deck.grid()),
                        .kind = CardKind::of(deck.hand(0).card, deck),
                        .patterns = patternsOf(match, index),
                        .seed = seed,
                        .items = {deck.format().items().begin(), deck.format().items().end()}},
                       task);
}

} // namespace

Match runAgain(const Match& match)
{
    Match again = setUpLike(match);
    for (DeckIndex deck = 0; deck < match.deckCount(); ++deck)
        again.setCheck(again.appendDeck(match.deck(deck)), match.checkOf(deck));

    const std::map<DeckIndex, PrizeIndex> newest = gamesWithNewestCards(match);
    for (PrizeIndex index = 0; Game game : match.games()) {
        game.calls = game.wild = {};
        game.clues = {};
        for (Stage& stage : game.stages) {
            stage.startsAt.reset();
            stage.cards.holders = {};
            if (match.job() == Job::Night) {
                stage.cards.inPlay = everyCardOn(stage.cards.page, match, game.deck);
                stage.cards.replacements = match.stageOf(newest.at(game.deck)).cards.replacements;
            }
            for (Prize& prize : stage.prizes) {
                prize.bonus = nextBonusOf(match, index++);
                prize.claims.clear();
                prize.finished = false;
            }
        }
        game.start(0);
        again.appendGame(std::move(game));
    }

    if (match.wordGame()) {
        again.setWordGame(match.wordGame());
        again.setPrinted(match.printed());
        WordGame words = *match.wordGame();
        words.rounds = again.games().size();
        // In the same order, the same cards would win.
        words.orderSeed = systemRandom()();
        applyEdit(again, edits::setWordGame(again, std::move(words)));
    }
    return again;
}

Match runAgainWithNewCards(const Match& match, std::uint32_t seed, const Task& task)
{
    Match again = runAgain(match);
    if (again.wordGame())
        return edited(again, edits::dealAgain(again, seed));
    if (deckInBooks(again)) {
        const BookRequest request{booksOf(again).bookCount(), booksOf(again).binding()->cardsOnPage, seed};
        applyEdit(again, edits::useBooks(again, dealBooks(again, request, task)));
        return again;
    }

    Match dealt = setUpLike(again);
    for (DeckIndex deck = 0; deck < again.deckCount(); ++deck)
        dealt.appendDeck(
            newDeckLike(again, deck, seed + static_cast<std::uint32_t>(deck), task.nthOf(deck, again.deckCount())));
    for (Game game : again.games()) {
        for (Stage& stage : game.stages)
            stage.cards = {dealt.deck(game.deck)->onPaper()};
        dealt.appendGame(std::move(game));
    }
    return dealt;
}

Edit edits::startAfresh(const Match& match)
{
    const Match again = runAgain(match);
    Edit edit;
    for (const auto& [id, payout] : match.payouts())
        edit.emplace_back(change::SetPayout{id, std::nullopt});
    for (const auto& [token, seat] : match.seats())
        edit.emplace_back(change::SetSeat{token, std::nullopt});
    edit += rearrange(match, again.decks(), again.games());
    return edit += {change::SetWordGame{again.wordGame()}, change::SetAccounts{again.accounts()}, change::SetDesk{}};
}

} // namespace bingo
