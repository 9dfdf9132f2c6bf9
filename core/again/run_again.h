#pragma once

#include "core/model/change.h"
#include "core/model/match.h"
#include "core/model/task.h"

namespace bingo {

/// The same cards, programme, prices and look, with no calls, claims, holders or sales. In a night every card is in
/// play again, but for those that a check has pulled. A word game keeps its players, and only their cards play.
/// The codes on the paper stay good, and no phone's link does.
[[nodiscard]] Match runAgain(const Match& match);

/// The same with as many new cards, or new books, of the same kind.
[[nodiscard]] Match runAgainWithNewCards(const Match& match, std::uint32_t seed, const Task& task = {});

namespace edits {

/// Turns a match that counts no money into what runAgain() gives.
[[nodiscard]] Edit startAfresh(const Match& match);

} // namespace edits

} // namespace bingo
