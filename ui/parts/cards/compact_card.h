#pragma once

#include "ui/parts/cards/card_geometry.h"
#include "ui/toolkit/style/colors.h"

class QPainter;

namespace bingo::ui {

/// The part of paintCard() for Finish::Compact. A call repaints a hundred of these, so it draws as little as it can.
void paintCompactCard(QPainter& painter, const CardGeometry& geometry, const CardPicture& picture,
                      const Colors& colors);

} // namespace bingo::ui
