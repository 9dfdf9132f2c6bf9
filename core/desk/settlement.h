#pragma once

#include "core/desk/question.h"
#include "core/edit/objections.h"

/// Money that has left the tin stays paid, unless the caller says otherwise.
namespace bingo::desk {

/// `edit`, with what the caller says is to become of each payout that it would spoil, change or remove. A win that has
/// not been announced goes without a question. Throws an Error if the edit would be refused.
[[nodiscard]] Edit settled(const Match& match, Edit edit, Direction direction, const Ask& ask);

/// What changes hands, for the log. Empty unless the edit changes or removes a payout.
[[nodiscard]] std::string amendsIn(const Edit& edit, const Match& match);

/// The payouts for a prize's wins that have not been announced. If it has paid out before, the caller says how.
[[nodiscard]] Edit paying(const Match& match, PrizeIndex game, const Ask& ask);

} // namespace bingo::desk
