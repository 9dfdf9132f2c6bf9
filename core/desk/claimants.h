#pragma once

#include "core/model/match.h"

namespace bingo::desk {

/// Somebody whom what is called out may mean.
struct Claimer {
    /// "Card 17 (Table 3)", "Book 4", "María José".
    std::string name;
    IndexSet cards;
};

/// By a book's number, a card's label in any series, or the start of any word of a name, in any case and without
/// accents. Exact matches come first. It stops once it has more than `most`.
[[nodiscard]] std::vector<Claimer> claimersCalled(std::string_view typed, const Match& match, PrizeIndex game,
                                                  std::size_t most);

/// The same cards for another prize: in books, those on its page.
[[nodiscard]] IndexSet cardsFor(PrizeIndex game, const IndexSet& cards, const Match& match);

} // namespace bingo::desk
