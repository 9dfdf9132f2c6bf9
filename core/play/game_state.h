#pragma once

#include "core/model/lineup.h"
#include "core/play/call_sheet.h"

namespace bingo {

struct Winner {
    /// Points into the GameState that named this winner.
    std::string_view label;
    /// Nothing for an accepted claim whose card is not among those in play.
    std::optional<Place> place;
    /// In a pattern game, the call that it won on.
    int call = 0;
};

/// Everything that follows from a game's cards and its first calls. Built in time linear in the cards.
class GameState {
public:
    /// The game after all its calls.
    GameState(const Match& match, PrizeIndex game);

    /// The game after `calls`. In a replay, `atEnd` is false and claims made later are left out.
    GameState(std::shared_ptr<const Lineup> lineup, Prize prize, Calls calls, bool atEnd = true);

    GameState(const GameState&) = delete;
    GameState& operator=(const GameState&) = delete;

    [[nodiscard]] const Prize& prize() const { return m_prize; }
    [[nodiscard]] const Lineup& lineup() const { return *m_lineup; }
    [[nodiscard]] const std::shared_ptr<const Lineup>& sharedLineup() const { return m_lineup; }
    [[nodiscard]] const CallSheet& sheet() const { return m_sheet; }

    /// Null for a scored game.
    [[nodiscard]] const Pattern* pattern() const { return m_prize.pattern(); }

    [[nodiscard]] CellSet marks(Place place) const { return m_sheet.marks(m_lineup->card(place)); }

    /// Every card, best first, and in deck order among equals. Accepted claims come before all.
    [[nodiscard]] const std::vector<Place>& ranking() const { return m_ranking; }

    /// A card's index in ranking().
    [[nodiscard]] std::size_t rankOf(Place place) const;

    /// From 1. Cards that stand level share a position, and the next one skips as many.
    [[nodiscard]] std::size_t positionOf(Place place) const;

    /// In deck order. A scored game with players always has exactly one. A card whose claim was rejected although it
    /// was complete is none, unless a later claim is accepted.
    [[nodiscard]] const std::vector<Winner>& winners() const { return m_winners; }
    [[nodiscard]] bool isWinner(Place place) const;

    /// The same, but nobody leads before the first call, nor with no points while more can come.
    [[nodiscard]] bool isLeading(Place place) const;
    /// The first winner that is in play, or else the first of the ranking.
    [[nodiscard]] std::optional<Place> bestCard() const;

    /// Whether the leaders have won. In a scored game they only lead until it is finished, or every ball is called.
    [[nodiscard]] bool isDecided() const;
    /// Pattern games: the complete cards whose claims were rejected, in deck order.
    [[nodiscard]] const std::vector<Place>& rejectedCards() const { return m_rejected; }

    /// Whether calls have been made and more could still change the result: no card is complete, or it is scored.
    [[nodiscard]] bool isUnderWay() const { return m_sheet.count() > 0 && (pattern() == nullptr || cardsAway(0) == 0); }
    [[nodiscard]] bool isDecidedByClaims() const { return m_decidedByClaims; }

    /// The cards whose claims stand accepted although they are not complete, as after a ball has been taken back.
    [[nodiscard]] std::vector<Place> incompleteWinners() const;
    [[nodiscard]] bool isIncompleteWinner(Place place) const;

    /// Scored games: a player's points, and how many others have as many as the winner but joined later.
    [[nodiscard]] int points(Place place) const;
    [[nodiscard]] std::size_t levelWithWinner() const;

    /// Pattern games: how many numbers a card's nearest way lacks, and the call that first completed one.
    [[nodiscard]] int away(Place place) const;
    [[nodiscard]] std::optional<int> completingCall(Place place) const;
    [[nodiscard]] std::size_t cardsAway(int away) const;

    /// Pattern games: the balls that would complete a card if called next.
    [[nodiscard]] NumberSet winningBalls() const { return m_winningBalls; }

private:
    /// One byte for each card that orders them, lowest best, so that ranking is a counting sort.
    using Merit = std::uint8_t;
    static constexpr int meritCount = 128;

    void judgeScores();
    void judgePattern(const Pattern& pattern);
    void rank();
    void acceptClaims();
    void rejectClaims();
    void findWinners();

    std::shared_ptr<const Lineup> m_lineup;
    Prize m_prize;
    CallSheet m_sheet;
    std::vector<Merit> m_merits;
    std::array<std::size_t, meritCount> m_cardsWithMerit{};
    std::vector<Place> m_ranking;
    std::vector<Winner> m_winners;
    std::vector<Place> m_rejected;
    NumberSet m_winningBalls;
    bool m_decidedByClaims = false;
    bool m_atEnd;
};

} // namespace bingo
