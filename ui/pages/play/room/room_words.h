#pragma once

#include "core/night/house_options.h"
#include "core/night/room_view.h"

#include <QCoreApplication>

namespace bingo::ui {

/// What the room is told, on the flashboard and aloud.
class RoomWords {
    Q_DECLARE_TR_FUNCTIONS(RoomWords)

public:
    /// "B 15". From the back of a hall, "I22" would read as 122.
    [[nodiscard]] static QString ball(Ball ball, const Cage& cage);
    [[nodiscard]] static QString balls(std::span<const Ball> balls, const Cage& cage);
    /// Its clue if it has one, so that no answer is given away.
    [[nodiscard]] static QString cue(Ball ball, const Cage& cage);

    /// "Game 4", "Finale", and with stages "Finale, stage 2 of 3".
    [[nodiscard]] static QString title(const RoomGame& game);
    /// "Two lines · Flowers".
    [[nodiscard]] static QString stakes(const RoomGame& game);
    /// Empty if the game has none.
    [[nodiscard]] static QString bonus(const RoomGame& game);

    /// "12 calls", or "38 wild + 2 calls".
    [[nodiscard]] static QString callCount(std::size_t calls, std::size_t wild);
    /// "Card 17 (Table 3)".
    [[nodiscard]] static QString winner(const RoomWinner& winner);
    [[nodiscard]] static QString winners(std::span<const RoomWinner> winners);
    /// "£7.50 each", or who has won the draw. Empty for a thing that was not drawn for.
    [[nodiscard]] static QString payouts(const RoomGame& game);
    /// The winners and their payouts.
    [[nodiscard]] static QString outcome(const RoomGame& game, const QString& separator);

    /// "B 15 should have been G 50".
    [[nodiscard]] static QString correction(const Correction& correction, const Cage& cage);
    /// "All odd numbers".
    [[nodiscard]] static QString wild(Wild wild);

    /// What stands beside the ball in place of the last few; empty if nothing does.
    [[nodiscard]] static QString notice(const RoomView& view);

    /// Who has won on the latest call, and which prize if there are several.
    [[nodiscard]] static QString news(const RoomView& view);
    /// The latest call, of which there must be one, or only its clue.
    [[nodiscard]] static QString latest(const RoomView& view);
    [[nodiscard]] static QString claimant(const RoomClaim& claim, const Cage& cage);
    /// "Bingo!", but "One line!" on the way to a ticket's full house.
    [[nodiscard]] static QString cheer(const RoomView& view);
    [[nodiscard]] static QString verdict(const RoomClaim& claim, const RoomView& view);

    /// "Linda leads with 2 points".
    [[nodiscard]] static QString result(const RoomScores& scores);

    /// All that the view shows, for a screen reader.
    [[nodiscard]] static QString summary(const RoomView& view);
};

} // namespace bingo::ui
