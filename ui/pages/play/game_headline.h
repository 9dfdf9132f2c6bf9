#pragma once

#include "core/play/game_state.h"
#include "ui/toolkit/widgets/banner.h"

namespace bingo::ui {

/// Who leads or has won, and why.
[[nodiscard]] Headline headlineOf(const GameState& state, Job job);
/// How one card stands.
[[nodiscard]] Headline headlineOf(const GameState& state, Place place);

} // namespace bingo::ui
