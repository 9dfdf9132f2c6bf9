#pragma once

#include "core/play/game_state.h"

#include <deque>
#include <map>
#include <string>
#include <vector>

namespace bingo {

/// What one player has done over several games.
struct PlayerTotal {
    /// A player is a card, or in pattern games the holder of some.
    DeckIndex deck = 0;
    CardIndex card = 0;
    std::string holder = {};

    /// The last game that it won, or else the last that it played. `card` is its card there.
    PrizeId bestGame = PrizeId::None;

    /// The stages of a game count as one here, but each can give a win.
    std::size_t games = 0;
    std::size_t wins = 0;
    /// Nothing for one who has been in no scored game.
    std::optional<std::size_t> points = std::nullopt;
    /// Those of its wins that came from joining first, as nobody scored.
    std::size_t pointlessWins = 0;
};

/// Adds games up. A running game's points count, but its leader has no win yet.
class Totals {
public:
    /// A game with no calls counts for nothing. A numbered card that nobody holds is no player unless it wins.
    /// With `needsClaim`, a complete card has no win until its claim is accepted.
    void add(const Match& match, PrizeIndex game, const GameState& state, bool needsClaim);
    [[nodiscard]] std::size_t decidedGames() const { return m_decidedGames; }

    /// The most wins first, then the most points, then whoever played first. Holders come last, by name.
    [[nodiscard]] std::vector<PlayerTotal> ranked() const;

private:
    struct Entry {
        PlayerTotal total;
        bool isNamed = false;
        /// The last games, counted from 1, that it played and that it won. A holder may have many cards in one.
        std::uint32_t lastPlayed = 0;
        std::uint32_t lastWon = 0;
    };

    Entry& entryOf(DeckIndex deck, const GameState& state, Place place);

    /// A vector would hold two copies of a million entries while it grows.
    std::deque<Entry> m_entries;
    std::uint32_t m_games = 0;
    /// The same, where stages count as one.
    std::uint32_t m_wholeGames = 0;
    std::size_t m_decidedGames = 0;
    /// Positions in m_entries, from 1.
    std::map<DeckIndex, std::vector<std::uint32_t>> m_byCard;
    std::map<std::string, std::uint32_t> m_byHolder;
};

} // namespace bingo
