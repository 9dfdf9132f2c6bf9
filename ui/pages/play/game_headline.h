#pragma once

#include "core/play/game_state.h"
#include "ui/toolkit/widgets/banner.h"

namespace bingo::ui {

/// Who leads or has won, and why.
[[nodiscard]] Headline headlineOf(const GameState& state, Job job);
/// How one card stands.
[[nodiscard]] Headline headlineOf(const GameState& state, Place place);

/// Names the first complete card that has not won; empty if there is none.
[[nodiscard]] QString alsoComplete(const GameState& state);

} // namespace bingo::ui
