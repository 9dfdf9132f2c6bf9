#pragma once

#include "ui/document/document.h"
#include "ui/document/prompts.h"

namespace bingo::ui {

/// What to ask before a step that core objects to. `match` is as it stands before the step.
[[nodiscard]] Prompts::Question questionAbout(const Document::Doubt& doubt, const Match& match);

/// Puts one of the desk's questions in a dialog, for an edit that was made in one. Throws Cancelled.
[[nodiscard]] std::string askInDialog(const desk::Question& question, Prompts& prompts, QWidget* parent);

} // namespace bingo::ui
