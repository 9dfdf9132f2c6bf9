#include "ui/toolkit/style/ball_colours.h"

#include "ui/toolkit/style/drawing.h"

namespace bingo::ui {

bool hasBallColours(const CardFormat& format)
{
    return format == CardFormat(Grid::square(4));
}

void paintBallColour(QPainter& painter, const QRectF& swatch, int column)
{
    constexpr std::array<QRgb, 4> colours{0xd32f2f, 0xfbc02d, 0x1976d2, 0xffffff};
    const qreal thickness = std::min(swatch.width(), swatch.height());
    fillRounded(painter, swatch, thickness / 3, colours.at(column));
    strokeRounded(painter, swatch, thickness / 3, Qt::gray, thickness / 13);
}

} // namespace bingo::ui
