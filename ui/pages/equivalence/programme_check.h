#pragma once

#include "ui/document/context.h"

namespace bingo::ui {

/// Checks each game's cards against its goal, and shows the outcome as one table. Choosing a row shows that game.
void checkProgramme(const Context& context);

} // namespace bingo::ui
