#pragma once

#include "core/model/index_set.h"

#include <string>

namespace bingo {

/// Where a card is printed. All count from 0.
struct BookPlace {
    std::uint32_t book = 0;
    std::uint32_t page = 0;
    std::uint32_t slot = 0;

    /// "A" for the first card of a page.
    [[nodiscard]] char letter() const { return static_cast<char>('A' + slot); }
    bool operator==(const BookPlace&) const = default;
};

/// How a deck is bound into books: book after book, and in each page after page. So more books move no card.
struct Binding {
    static constexpr std::uint32_t mostBooks = 2'000;
    static constexpr std::uint32_t mostPages = 80;
    static constexpr std::uint32_t mostOnPage = 6;

    std::uint32_t pages = 1;
    std::uint32_t cardsOnPage = 1;
    /// Printed on every page, to tell this set from others.
    std::string code = {};

    [[nodiscard]] std::uint32_t cardsInBook() const { return pages * cardsOnPage; }
    [[nodiscard]] BookPlace placeOf(std::uint32_t card) const;
    [[nodiscard]] std::uint32_t cardAt(BookPlace place) const;

    /// The cards on that page of those books.
    [[nodiscard]] IndexSet cardsOf(const IndexSet& books, std::uint32_t page) const;
    /// The books that hold any of those cards.
    [[nodiscard]] IndexSet booksOf(const IndexSet& cards) const;

    /// Throws an Error that names the limit if there cannot be that many such books.
    void check(std::size_t books) const;

    bool operator==(const Binding&) const = default;
};

} // namespace bingo
