#include "core/model/books.h"

#include "core/model/label.h"
#include "core/model/limits.h"
#include "core/platform/error.h"
#include "core/platform/message.h"

namespace bingo {

BookPlace Binding::placeOf(std::uint32_t card) const
{
    return {card / cardsInBook(), card / cardsOnPage % pages, card % cardsOnPage};
}

std::uint32_t Binding::cardAt(BookPlace place) const
{
    return place.book * cardsInBook() + place.page * cardsOnPage + place.slot;
}

IndexSet Binding::cardsOf(const IndexSet& books, std::uint32_t page) const
{
    std::vector<IndexSet::Run> cards;
    for (const std::uint32_t book : books.indices())
        cards.push_back({cardAt({book, page}), cardAt({book, page + 1})});
    return IndexSet(std::move(cards));
}

IndexSet Binding::booksOf(const IndexSet& cards) const
{
    std::vector<IndexSet::Run> books;
    for (const auto [begin, end] : cards.runs())
        books.push_back({placeOf(begin).book, placeOf(end - 1).book + 1});
    return IndexSet(std::move(books));
}

void Binding::check(std::size_t books) const
{
    if (pages == 0 || pages > mostPages)
        throw Error(Message::tr("a book has 1 to %1 pages, one for each game", mostPages));
    if (cardsOnPage == 0 || cardsOnPage > mostOnPage)
        throw Error(Message::tr("a page has 1 to %1 cards", mostOnPage));
    if (books > mostBooks)
        throw Error(Message::tr("a night can have at most %1 books", mostBooks));
    limits::checkCardCount(books * cardsInBook());
    checkShortText(code);
}

} // namespace bingo
