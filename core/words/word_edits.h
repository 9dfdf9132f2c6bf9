#pragma once

#include "core/model/change.h"

namespace bingo {

/// With no list yet, and so no cards.
[[nodiscard]] Match newWordMatch(Seed seed);

/// Whether it is such a match, whose list has not yet been long enough.
[[nodiscard]] bool awaitsWords(const Match& match);

/// No fewer are left than reach to the last that has begun.
[[nodiscard]] std::size_t fewestRounds(const Match& match);

/// Whether a round is still being played that began before the cards last changed.
[[nodiscard]] bool playsOnOldCards(const Match& match);

namespace edits {

/// Keeps `game`, and gives the rounds that have not begun its cards and players. While no cards can be dealt from it,
/// they keep those that they have. Empty if nothing differs. The cards for phones stay, and grow to `phoneCards`.
[[nodiscard]] Edit setWordGame(const Match& match, WordGame game, std::size_t phoneCards = 0);

/// Other cards for everyone, with none of them printed.
[[nodiscard]] Edit dealAgain(const Match& match, Seed seed);

} // namespace edits

} // namespace bingo
