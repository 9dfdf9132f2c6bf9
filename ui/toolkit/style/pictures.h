#pragma once

#include "core/model/picture.h"

#include <QImage>

class QPainter;

/// Pictures as a match keeps them.
namespace bingo::ui::pictures {

/// The longer side in pixels that is enough to print a cell, and a whole card.
inline constexpr int sideForCell = 640;
inline constexpr int sideForCard = 1800;

/// Scaled down to that side. Throws an Error if the file is no picture, or is too large to read.
[[nodiscard]] Picture read(const QString& path, int side = sideForCell);
[[nodiscard]] Picture of(const QImage& image, int side = sideForCell);

/// Null if there is none. The same picture comes back as the same QImage, which a PDF then holds once.
[[nodiscard]] QImage decode(const Picture& picture);
[[nodiscard]] QByteArray bytesOf(const Picture& picture);
/// "png" or "jpeg".
[[nodiscard]] const char* formatOf(const Picture& picture);

/// As large as fits in the middle of `room`, and smooth at any size.
void draw(QPainter& painter, const QRectF& room, const Picture& picture);

} // namespace bingo::ui::pictures
