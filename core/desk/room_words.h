#pragma once

#include "core/night/house_options.h"

/// What the room is told, on the flashboard and aloud.
namespace bingo::words {

/// "Game 4", "Finale", and with stages "Finale, stage 2 of 3".
[[nodiscard]] std::string title(const Match& match, PrizeIndex game);

/// "Two lines · £10.00".
[[nodiscard]] std::string stakes(const Match& match, PrizeIndex game);

/// The page of the books, or another round's card, that it is played on. Otherwise empty.
[[nodiscard]] std::string pageOf(const Match& match, PrizeIndex game);

/// The bonus or snowball, with the calls that are left for it. Empty if there is none, or it can no longer be won.
[[nodiscard]] std::string bonusInReach(const Match& match, PrizeIndex game);

/// "12 calls", or "38 wild + 2 calls".
[[nodiscard]] std::string callCount(std::size_t calls, std::size_t wild);

/// "All odd numbers".
[[nodiscard]] std::string wild(Wild wild);

/// Its clue if it has one, so that no answer is given away.
[[nodiscard]] std::string cue(Ball ball, const Cage& cage);

[[nodiscard]] std::string balls(std::span<const Ball> balls, const Cage& cage);

/// "B 15 should have been G 50".
[[nodiscard]] std::string correction(const Correction& correction, const Cage& cage);

/// The announced winners, and what they were given: a line for those who got the same.
[[nodiscard]] std::vector<std::string> outcome(const Match& match, PrizeIndex game);

/// `text`, after the name of its prize if several are played for together.
[[nodiscard]] std::string forPrize(std::string text, const Match& match, PrizeIndex game);

/// Of the night's first snowball; empty if it has none.
[[nodiscard]] std::string snowballTonight(const Match& match);
[[nodiscard]] std::string snowballNextTime(const Match& match);

/// "Bingo!", but "One line!" on the way to a ticket's full house.
[[nodiscard]] std::string cheer(const Match& match, PrizeIndex game);

} // namespace bingo::words
