#include "core/edit/book_edits.h"

#include "core/edit/note_edits.h"
#include "core/model/life.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo {
namespace {

/// The same books and holders on another page.
CardSelection onPage(const CardSelection& cards, std::uint32_t page, const Binding& binding)
{
    CardSelection moved{binding.cardsOf(binding.booksOf(cards.inPlay), page), cards.replacements, std::nullopt, page};
    if (!cards.holders)
        return moved;
    moved.holders.emplace();
    for (const auto& [name, held] : cards.holders->byName())
        moved.holders->assign(binding.cardsOf(binding.booksOf(held), page), name);
    return moved;
}

bool mayMoveAGame(const Change& step)
{
    return std::holds_alternative<change::InsertGame>(step) || std::holds_alternative<change::RemoveGame>(step) ||
           std::holds_alternative<change::SetDetails>(step);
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

std::vector<std::vector<GameIndex>> gamesByPage(const Match& match)
{
    std::vector<std::vector<GameIndex>> pages(booksOf(match).binding()->pages);
    for (GameIndex game = 0; game < match.games().size(); ++game) {
        if (match.game(game).deck == deckInBooks(match))
            pages[match.game(game).cards.page].push_back(game);
    }
    return pages;
}

IndexSet gamesWithoutOwnPage(const Match& match)
{
    IndexSet games;
    for (std::vector<GameIndex>& page : gamesByPage(match)) {
        std::erase_if(page, [&match](GameIndex game) { return match.continuesPrevious(game); });
        std::ranges::sort(page, {}, [&match](GameIndex game) { return match.game(game).id; });
        for (std::size_t later = 1; later < page.size(); ++later)
            games = games | IndexSet::of(page[later]);
    }
    return games;
}

std::optional<Obstacle> obstacleToNewBooks(const Match& match)
{
    if (std::ranges::any_of(match.games(), hasOwnPlay))
        return Obstacle::GameHasBegun;
    if (!match.accounts().sales.empty())
        return Obstacle::BooksAreSold;
    const auto differs = [&match](const Game& game) {
        const Deck& deck = *match.deck(game.deck);
        return game.pattern() == nullptr || deck.format().hasItems() || deck.grid() != match.deckOf(0).grid();
    };
    return std::ranges::any_of(match.games(), differs) ? std::optional(Obstacle::MixedCards) : std::nullopt;
}

Edit edits::useBooks(const Match& match, Deck books)
{
    if (obstacleToNewBooks(match) || books.binding() == nullptr)
        throw Error(Message::tr(
            "books are made before the first game and the first sale, for games on one kind of number card"));
    const Binding binding = *books.binding();
    const IndexSet all = IndexSet::range(0, books.bookCount());

    Edit edit;
    for (GameIndex game = match.games().size(); game > 0; --game)
        edit.emplace_back(change::RemoveGame{game - 1});
    edit.insert(edit.end(), match.deckCount(), change::RemoveLastDeck{});
    edit.emplace_back(change::AppendDeck{std::make_shared<const Deck>(std::move(books))});
    std::uint32_t page = 0;
    for (GameIndex index = 0; index < match.games().size(); ++index) {
        Game game = match.game(index);
        game.details.continuesPrevious = match.continuesPrevious(index);
        page += index > 0 && !game.details.continuesPrevious ? 1 : 0;
        game.deck = 0;
        game.cards = {.inPlay = binding.cardsOf(all, page), .page = page};
        edit.emplace_back(change::InsertGame{index, std::move(game)});
    }
    Notes notes = match.notes();
    notes.toReprint.clear();
    notes.checks.clear();
    std::ranges::move(setNotes(match, std::move(notes)), std::back_inserter(edit));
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
    for (GameIndex game = 0; const Life life : livesOf(match)) {
        if (CardSelection selection = match.game(game).cards; life == Life::Waiting && match.game(game).deck == 0) {
            selection.inPlay = selection.inPlay | binding.cardsOf(added, selection.page);
            edit.emplace_back(change::SetCards{game, std::move(selection)});
        }
        ++game;
    }
    return edit;
}

Edit edits::withPagesInStep(const Match& match, Edit edit)
{
    if (!deckInBooks(match) || std::ranges::none_of(edit, mayMoveAGame))
        return edit;
    Match after = match;
    applyEdit(after, edit);
    if (!deckInBooks(after))
        return edit;

    const Binding& binding = *booksOf(after).binding();
    const auto move = [&](GameIndex game, const CardSelection& cards) {
        if (hasOwnPlay(after.game(game)) || after.game(game).cards.page == cards.page)
            return;
        edit.emplace_back(change::SetCards{game, cards});
        applyEdit(after, {edit.back()});
    };
    const auto followGames = [&] {
        for (GameIndex game = 1; game < after.games().size(); ++game) {
            if (after.continuesPrevious(game))
                move(game, after.game(game - 1).cards);
        }
    };
    followGames();
    for (const GameIndex game : gamesWithoutOwnPage(after).indices()) {
        const auto pages = gamesByPage(after);
        if (const auto free = std::ranges::find(pages, std::vector<GameIndex>()); free != pages.end())
            move(game, onPage(after.game(game).cards, static_cast<std::uint32_t>(free - pages.begin()), binding));
    }
    followGames();
    return edit;
}

} // namespace bingo
