#pragma once

#include "ui/parts/cards/card_geometry.h"
#include "ui/toolkit/style/colors.h"

#include <QRectF>

class QPainter;

namespace bingo::ui {

/// A card with its marks, in the painter's font.
void paintCard(QPainter& painter, const QRectF& room, const CardPicture& picture, const Colors& colors,
               Finish finish = Finish::Screen);

/// The marks that a card can carry. Each differs from the others in shape, so none rests on colour.
enum class Mark : std::uint8_t { Called, Latest, Line, Square, AimedAt, Lit, Ringed, Circled };

/// Draws a mark over one cell. The legend uses it too.
void paintMark(QPainter& painter, Mark mark, const QRectF& rect, const Colors& colors);

} // namespace bingo::ui
