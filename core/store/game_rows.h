#pragma once

#include "core/store/deck_reader.h"

/// What the readers of every version do alike with the rows of a game.
namespace bingo::rows {

/// A row of the table `games`, and what has been found for it in the others.
struct GameRows {
    PrizeId previous = PrizeId::None;
    const StoredDeck* deck = nullptr;
    Game game;
    bool hasCalls = false;
    /// It names cards past the end of its deck.
    bool lacksCards = false;

    /// Takes the columns `previous` and `deck`.
    GameRows(Fields& fields, const StoredDecks& decks);

    /// These leave out the cards that are lost.
    [[nodiscard]] CardSelection takeCards(Fields& fields);
    [[nodiscard]] Holders takeHolders(Fields& fields) const;

    [[nodiscard]] std::uint32_t takePage(Fields& fields) const;
    [[nodiscard]] Goal takeGoal(Fields& fields) const;
    void takeCalls(Fields& fields);
    /// From the column `position` on. False if a claim before it is missing.
    bool takeClaim(Fields& fields, Prize& prize) const;
};

/// By the id of each one's first prize.
using RowsByGame = std::map<PrizeId, GameRows>;

/// Takes the id that a row starts with.
[[nodiscard]] GameRows& ownerOf(Fields& fields, RowsByGame& games);

struct Wholeness {
    bool games = true;
    bool calls = true;
    bool claims = true;
};

/// Follows the links from game to game, and notes what is lost. A game that follows a lost one has no `previous` then.
[[nodiscard]] std::vector<GameRows> inOrder(RowsByGame games, Wholeness whole, RowReader& rows);

} // namespace bingo::rows
