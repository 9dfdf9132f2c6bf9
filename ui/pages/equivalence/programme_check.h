#pragma once

#include "ui/document/context.h"

namespace bingo::ui {

/// Checks each game's cards under its ticked goals, and shows the outcome as one table. Choosing a row shows that game.
void checkProgramme(const Context& context);

} // namespace bingo::ui
