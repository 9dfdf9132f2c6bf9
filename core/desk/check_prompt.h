#pragma once

#include "core/desk/prompt.h"
#include "core/desk/shouts.h"

namespace bingo::desk {

/// "A win on this call", with its prize where that is not the one that is being played for.
[[nodiscard]] std::string verdictOn(const Judgement& judgement, const Match& match);

/// "Bingo! from a phone: Card 205 (Table 4)".
[[nodiscard]] std::string newsOf(const WaitingShout& shout, const Match& match);

/// The part of promptOf() that gives the verdict on a claim.
[[nodiscard]] Prompt promptChecking(const phase::Checking& check, const Match& match);

} // namespace bingo::desk
