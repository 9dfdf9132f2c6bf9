#pragma once

#include "core/model/change.h"
#include "core/model/lineup.h"
#include "core/model/match.h"

#include <memory>
#include <vector>

namespace bingo {

/// Whether it has one, or its latest cards have words.
[[nodiscard]] bool hasWordGame(const Match& match);

/// That of the match, with as many rounds as it has games. Word cards that came from elsewhere are given one that
/// describes them.
[[nodiscard]] std::optional<WordGame> wordGameOf(const Match& match);

/// Cards that came from elsewhere count as printed.
[[nodiscard]] std::shared_ptr<const Printed> printedOf(const Match& match);

/// The players' cards, with their names: one lineup, or one for each round.
[[nodiscard]] std::vector<Lineup> wordCardsOf(const Match& match);

/// The cards that have not been printed as they are now.
struct PrintingLeft {
    /// Of each of those lineups.
    std::vector<IndexSet> cards = {};
    std::size_t count = 0;
    /// Of those, the ones that have been printed with other words.
    std::size_t outdated = 0;
    /// With those that need no printing.
    std::size_t total = 0;
    /// The list has grown since cards were last printed.
    bool hasNewWords = false;
};

/// Nothing is left of cards that came from elsewhere.
[[nodiscard]] PrintingLeft printingLeftOf(const Match& match);

/// The round, from 0, that is printed on that game's cards. Nothing unless each round has its own.
[[nodiscard]] std::optional<std::uint32_t> roundOnCardsOf(const Match& match, PrizeIndex game);

/// Those of a game's cards that have been printed with other words than it plays them with.
[[nodiscard]] IndexSet cardsUnlikePaper(const Match& match, PrizeIndex game);

/// Whether a game's songs would be drawn in another order than the one that was printed for it.
[[nodiscard]] bool isOrderUnlikePaper(const Match& match, PrizeIndex game);
/// The same of any game that is not finished.
[[nodiscard]] bool hasOutdatedOrder(const Match& match);

namespace edits {

/// `cards` are of each lineup in turn.
[[nodiscard]] Edit markPrinted(const Match& match, std::span<const IndexSet> cards);
[[nodiscard]] Edit markOrdersPrinted(const Match& match);

} // namespace edits

} // namespace bingo
