#pragma once

#include "core/model/holders.h"
#include "core/model/word_game.h"

#include <map>
#include <string>

namespace bingo {

/// The cards that are in play, each with its player's name, which may be empty.
using Seats = std::map<CardIndex, std::string>;

/// Whoever has a printed card keeps it, however the list of names changes. The others take the lowest that are free,
/// and not for phones.
[[nodiscard]] Seats seatsOf(const WordGame& game, const Printed& printed, const IndexSet& forPhones);

[[nodiscard]] IndexSet cardsOf(const Seats& seats);
[[nodiscard]] Holders holdersOf(const Seats& seats);

} // namespace bingo
