#include "core/edit/book_edits.h"

#include "core/edit/check_edits.h"
#include "core/model/life.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo {
namespace {

/// The same books and holders on another page.
CardSelection onPage(const CardSelection& cards, std::uint32_t page, const Binding& binding)
{
    CardSelection moved{binding.cardsOf(binding.booksOf(cards.inPlay), page), cards.replacements, {}, page};
    for (const auto& [name, held] : cards.holders.byName())
        moved.holders.assign(binding.cardsOf(binding.booksOf(held), page), name);
    return moved;
}

} // namespace

std::optional<DeckIndex> deckInBooks(const Match& match)
{
    // Books take the place of all earlier decks, so they can only be the first.
    const bool isPlayed = std::ranges::find(match.games(), 0, &Game::deck) != match.games().end();
    return isPlayed && match.deck(0)->binding() != nullptr ? std::optional<DeckIndex>(0) : std::nullopt;
}

const Deck& booksOf(const Match& match)
{
    const auto deck = deckInBooks(match);
    if (!deck)
        throw Error(Message::tr("this night has no books"));
    return *match.deck(*deck);
}

std::vector<std::vector<PrizeIndex>> gamesByPage(const Match& match)
{
    std::vector<std::vector<PrizeIndex>> pages(booksOf(match).binding()->pages);
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        if (match.gameOf(game).deck == deckInBooks(match))
            pages[match.stageOf(game).cards.page].push_back(game);
    }
    return pages;
}

IndexSet gamesWithoutOwnPage(const Match& match)
{
    IndexSet games;
    for (std::vector<PrizeIndex>& page : gamesByPage(match)) {
        std::erase_if(page, [&match](PrizeIndex game) { return match.continuesGame(game); });
        std::ranges::sort(page, {}, [&match](PrizeIndex game) { return match.prize(game).id; });
        for (std::size_t later = 1; later < page.size(); ++later)
            games = games | IndexSet::of(page[later]);
    }
    return games;
}

std::optional<Obstacle> obstacleToNewBooks(const Match& match)
{
    if (hasPlay(match))
        return Obstacle::GameHasBegun;
    if (!match.accounts().sales.empty())
        return Obstacle::BooksAreSold;
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        const Deck& deck = match.deckOf(game);
        if (match.prize(game).pattern() == nullptr || deck.format().hasItems() || match.wordGame() ||
            deck.grid() != match.deckOf(0).grid())
            return Obstacle::MixedCards;
    }
    return std::nullopt;
}

Edit edits::useBooks(const Match& match, Deck books)
{
    if (obstacleToNewBooks(match) || books.binding() == nullptr)
        throw Error(Message::tr(
            "books are made before the first game and the first sale, for games on one kind of number card"));
    const Binding binding = *books.binding();
    const IndexSet all = IndexSet::range(0, books.bookCount());

    Edit edit;
    for (PrizeIndex end = match.prizeCount(); end > 0;) {
        end = match.positionOf(end - 1).ofGame.begin;
        edit.emplace_back(change::RemoveGame{end});
    }
    edit.insert(edit.end(), match.deckCount(), change::RemoveLastDeck{});
    edit.emplace_back(change::AppendDeck{std::make_shared<const Deck>(std::move(books))});
    for (PrizeIndex index = 0; index < match.prizeCount(); index = match.positionOf(index).ofGame.end) {
        const std::uint32_t page = match.positionOf(index).game;
        Game game = match.gameOf(index);
        game.deck = 0;
        for (Stage& stage : game.stages)
            stage.cards = {.inPlay = binding.cardsOf(all, page), .page = page};
        edit.emplace_back(change::InsertGame{index, std::move(game)});
    }
    for (const auto& [deck, check] : match.checks())
        edit.emplace_back(change::SetCheck{deck, {}});
    return edit;
}

Edit edits::addBooks(const Match& match, std::vector<LabelledHand> cards)
{
    const Deck& deck = booksOf(match);
    const Binding& binding = *deck.binding();
    const IndexSet added = binding.booksOf(IndexSet::range(deck.size(), deck.size() + cards.size()));
    Edit edit{change::AppendCards{0, std::move(cards)}};
    if (!match.accounts().sales.empty())
        return edit;
    for (PrizeIndex game = 0; const Life life : livesOf(match)) {
        if (CardSelection selection = match.stageOf(game).cards;
            life == Life::Waiting && match.gameOf(game).deck == 0) {
            selection.inPlay = selection.inPlay | binding.cardsOf(added, selection.page);
            edit.emplace_back(change::SetCards{game, std::move(selection)});
        }
        ++game;
    }
    return edit;
}

Edit edits::withPagesInStep(const Match& match, Edit edit)
{
    if (!deckInBooks(match) || !holdsAny<change::InsertGame, change::RemoveGame, change::ReplaceGame>(edit))
        return edit;
    Match after = match;
    applyEdit(after, edit);
    if (!deckInBooks(after))
        return edit;

    const Binding& binding = *booksOf(after).binding();
    const auto move = [&](PrizeIndex game, const CardSelection& cards) {
        if (hasOwnPlay(after, game) || after.stageOf(game).cards.page == cards.page)
            return;
        edit.emplace_back(change::SetCards{game, cards});
        applyEdit(after, {edit.back()});
    };
    const auto followGames = [&] {
        for (PrizeIndex game = 1; game < after.prizeCount(); ++game) {
            if (after.continuesGame(game))
                move(game, after.stageOf(game - 1).cards);
        }
    };
    followGames();
    for (const PrizeIndex game : gamesWithoutOwnPage(after).indices()) {
        const auto pages = gamesByPage(after);
        if (const auto free = std::ranges::find(pages, std::vector<PrizeIndex>()); free != pages.end())
            move(game, onPage(after.stageOf(game).cards, static_cast<std::uint32_t>(free - pages.begin()), binding));
    }
    followGames();
    return edit;
}

} // namespace bingo
