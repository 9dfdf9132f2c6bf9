#pragma once

#include "core/model/card_format.h"

class QPainter;
class QRectF;

namespace bingo::ui {

/// 80-ball has a colour for each twenty balls, where 75-ball has a letter for each fifteen.
[[nodiscard]] bool hasBallColours(const CardFormat& format);

/// The colour of a card's column, which is a row of the board.
void paintBallColour(QPainter& painter, const QRectF& swatch, int column);

} // namespace bingo::ui
