#pragma once

#include "ui/parts/look/card_look.h"

#include <QRectF>

class QPainter;

namespace bingo::ui {

/// The parts of the SVG file that may stand beside a design.
enum class Artwork : std::uint8_t { Top, Bottom, Free };

/// How many times wider than high the top and the bottom are.
inline constexpr qreal artworkShape = 12;

[[nodiscard]] bool hasArtwork(const Design& design);
void paintArtwork(QPainter& painter, const QRectF& room, Artwork part, const CardLook& look);

/// What a card or a sheet leaves free between the bands of artwork, which are about `bandHeight` high.
[[nodiscard]] QRectF betweenArtwork(const QRectF& piece, qreal bandHeight, const CardLook& look);
/// The page's colour, its picture and those bands.
void paintBackdrop(QPainter& painter, const QRectF& piece, qreal bandHeight, const CardLook& look);
/// Keeps text clear of a background picture.
void paintPlateForText(QPainter& painter, const QRectF& room, const CardLook& look);

} // namespace bingo::ui
