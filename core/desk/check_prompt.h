#pragma once

#include "core/desk/judgement.h"
#include "core/desk/prompt.h"

namespace bingo::desk {

/// A verdict, for the caller.
struct Finding {
    std::string text;
    std::string detail;
};
[[nodiscard]] Finding findingOf(const Judgement& judgement, const Match& match);

/// The part of promptOf() that gives the verdict on a claim.
[[nodiscard]] Prompt promptChecking(const phase::Checking& check, const Match& match);

} // namespace bingo::desk
