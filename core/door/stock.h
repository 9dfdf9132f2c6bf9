#pragma once

#include "core/model/match.h"

namespace bingo {

/// What the door sells: the books of a deck that is bound, or else a deck's cards one by one. Either is a unit, and
/// counts from 0.
class Stock {
public:
    /// Tonight's: the books if there are any, or else the cards of the next game that waits.
    explicit Stock(const Match& match);
    Stock(const Match& match, DeckIndex deck);

    [[nodiscard]] DeckIndex deck() const { return m_index; }
    [[nodiscard]] bool isBooks() const { return m_deck->binding() != nullptr; }
    [[nodiscard]] std::size_t size() const { return isBooks() ? m_deck->bookCount() : m_deck->size(); }
    /// Without the cards that a check has taken out, and those for phones.
    [[nodiscard]] const IndexSet& forSale() const { return m_forSale; }
    [[nodiscard]] const IndexSet& forPhones() const { return m_deck->forPhones(); }

    [[nodiscard]] IndexSet cardsOf(const IndexSet& units, std::uint32_t page) const;
    [[nodiscard]] std::uint32_t unitOf(CardIndex card) const;

    /// "4-6, 9", by the numbers or names that are printed on them. Reading throws an Error that names what is wrong.
    [[nodiscard]] IndexSet read(std::string_view text) const;
    [[nodiscard]] std::string write(const IndexSet& units) const;

    /// "3 books", "1 card".
    [[nodiscard]] std::string count(std::size_t units) const;
    /// "book 4", "cards 4-6, 9".
    [[nodiscard]] std::string name(const IndexSet& units) const;

private:
    DeckIndex m_index;
    std::shared_ptr<const Deck> m_deck;
    IndexSet m_forSale;
};

} // namespace bingo
