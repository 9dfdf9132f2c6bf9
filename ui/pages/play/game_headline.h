#pragma once

#include "core/play/game_state.h"
#include "ui/toolkit/widgets/banner.h"

namespace bingo::ui {

/// Who leads or has won, and why.
[[nodiscard]] Headline headlineOf(const GameState& state, Job job);
/// How one card stands.
[[nodiscard]] Headline headlineOf(const GameState& state, Place place);

/// Names the complete cards that have not won; empty if there are none.
[[nodiscard]] QString alsoComplete(const GameState& state);

} // namespace bingo::ui
