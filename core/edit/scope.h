#pragma once

#include "core/model/life.h"

namespace bingo {

/// The games whose cards an edit changes. They all use one deck.
struct Scope {
    /// A game on that deck.
    PrizeIndex model = 0;
    /// If there are none, the edit adds a game like the model.
    IndexSet games = {};
    bool operator==(const Scope&) const = default;
};

/// What an edit changes about the cards.
enum class CardAspect : std::uint8_t {
    /// Which are in play, and who holds them.
    Players,
    /// As Players, for cards that are only taken out.
    Leavers,
    /// Their numbers. A card never has two faces among the waiting games, so these take the change together.
    Faces,
    /// As Players, where a winner's name may be learnt after the game.
    Holders,
};

/// Among the games on the deck of `model`.
[[nodiscard]] IndexSet gamesThatAre(Life life, const Match& match, PrizeIndex model);

/// The scopes that make sense while `shown` is on show, the usual one first. In a night, only those for Holders
/// may hold a finished game.
[[nodiscard]] std::vector<Scope> scopesFor(const Match& match, PrizeIndex shown, CardAspect aspect);

/// The games on the deck of `model` that are waiting.
[[nodiscard]] Scope waitingScope(const Match& match, PrizeIndex model);

/// The cards that an edit with this scope starts from: the model's if it is in the scope, else the first game's.
[[nodiscard]] CardSelection cardsOf(const Match& match, const Scope& scope);

/// A waiting game with the deck and goal of `model`, and the cards that the deck's games to come are played with.
[[nodiscard]] Game freshGame(const Match& match, PrizeIndex model);

} // namespace bingo
