#pragma once

#include "core/desk/prompt.h"

namespace bingo::desk {

/// The part of promptOf() that gives the verdict on a claim.
[[nodiscard]] Prompt promptChecking(const phase::Checking& check, const Match& match);

} // namespace bingo::desk
