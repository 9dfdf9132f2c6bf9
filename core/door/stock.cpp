#include "core/door/stock.h"

#include "core/edit/book_edits.h"
#include "core/io/book_ranges.h"
#include "core/io/label_ranges.h"
#include "core/model/counts.h"
#include "core/model/life.h"

namespace bingo {
namespace {

DeckIndex deckAtTheDoor(const Match& match)
{
    if (const auto books = deckInBooks(match))
        return *books;
    PrizeIndex game = 0;
    while (game + 1 < match.prizeCount() && lifeOf(match, game) != Life::Waiting)
        ++game;
    return match.gameOf(game).deck;
}

} // namespace

Stock::Stock(const Match& match)
    : Stock(match, deckAtTheDoor(match))
{
}

Stock::Stock(const Match& match, DeckIndex deck)
    : m_index(deck)
    , m_deck(match.deck(deck))
    , m_forSale(isBooks() ? IndexSet::range(0, size()) : m_deck->onPaper() - match.checkOf(deck).pulled)
{
}

IndexSet Stock::cardsOf(const IndexSet& units, std::uint32_t page) const
{
    return isBooks() ? m_deck->binding()->cardsOf(units, page) : units;
}

std::uint32_t Stock::unitOf(CardIndex card) const
{
    return isBooks() ? m_deck->binding()->placeOf(card).book : card;
}

IndexSet Stock::read(std::string_view text) const
{
    return isBooks() ? parseBookRanges(text, size()) : parseLabelRanges(text, *m_deck);
}

std::string Stock::write(const IndexSet& units) const
{
    // A salvaged file may have lost cards that were sold.
    return isBooks() ? writeBookRanges(units) : writeLabelRanges(units & IndexSet::range(0, size()), *m_deck);
}

std::string Stock::count(std::size_t units) const
{
    return isBooks() ? counts::books(units) : counts::cards(units);
}

std::string Stock::name(const IndexSet& units) const
{
    const bool isOne = units.size() == 1;
    if (isBooks())
        return Message::tr(isOne ? Message::mark("book %1") : Message::mark("books %1"), write(units));
    return Message::tr(isOne ? Message::mark("card %1") : Message::mark("cards %1"), write(units));
}

} // namespace bingo
