#pragma once

#include "core/model/change.h"
#include "core/model/task.h"

/// Room for those who join by name: in a night the cards that are set aside, and in a scored match a number of places.
namespace bingo::phones {

/// As many as the caller is given room for at first, and at each press after that.
inline constexpr std::size_t usualPlaces = 50;

/// How many of the cards that are set aside have been handed out. Those of a removed phone do not come back.
[[nodiscard]] std::uint32_t spareCardsTaken(const Match& match);

/// How many more can join.
[[nodiscard]] std::size_t placesLeft(const Match& match);

/// The game that one who joins now would begin with.
[[nodiscard]] std::optional<PrizeIndex> firstWaitingGame(const Match& match);

/// Whether people join by name, and no room has been made for them in the games to come.
[[nodiscard]] bool lacksPlaces(const Match& match);

} // namespace bingo::phones

namespace bingo::edits {

/// Makes room for so many more players. Their cards are new ones, in every deck that is still to be played with, and as
/// fair to the others as there can be. Throws an Error that says why there can be none.
[[nodiscard]] Edit addPlaces(const Match& match, std::size_t players, Seed seed, const Task& task = {});

} // namespace bingo::edits
