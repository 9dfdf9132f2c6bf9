#pragma once

#include "ui/document/document.h"
#include "ui/document/prompts.h"

namespace bingo::ui {

/// What to ask before a step that core objects to. `match` is as it stands before the step.
[[nodiscard]] Prompts::Question questionAbout(const Document::Doubt& doubt, const Match& match);

} // namespace bingo::ui
