#pragma once

#include "ui/parts/look/paper_card.h"

#include <span>
#include <string>

namespace bingo::ui {

/// One web page that holds all that it shows. A cell is a check box, so it is marked by tapping with no script.
[[nodiscard]] std::string guestPageOf(std::span<const CardOnPaper> cards, const Cage& cage, const Event& event);

} // namespace bingo::ui
