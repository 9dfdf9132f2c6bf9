#pragma once

#include "core/desk/room_page.h"
#include "ui/parts/cards/card_picture.h"

namespace bingo::ui {

/// With its way lit, and a ring round each number that it lacks.
[[nodiscard]] CardPicture claimedPicture(const ClaimedCard& card, const Cage& cage);

} // namespace bingo::ui
