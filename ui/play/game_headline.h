#pragma once

#include "core/play/game_state.h"
#include "ui/widgets/banner.h"

namespace bingo::ui {

/// Who leads or has won, and why.
[[nodiscard]] Headline headlineOf(const GameState& state, bool isReplaying);

} // namespace bingo::ui
