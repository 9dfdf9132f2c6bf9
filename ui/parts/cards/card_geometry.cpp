#include "ui/parts/cards/card_geometry.h"

#include "ui/toolkit/style/ball_colours.h"
#include "ui/toolkit/style/drawing.h"

namespace bingo::ui {

namespace {

constexpr qreal usualPitch = 38;
constexpr qreal compactPitch = 18;
constexpr qreal lettersHeight = 14;

/// From the card's corner to that of its letters, or of its cells if it has none.
QPointF insetOf(Finish finish)
{
    switch (finish) {
    case Finish::Bare:
        return {};
    case Finish::Inset:
        return {2, 26};
    case Finish::Compact:
        return {3, 21};
    case Finish::Screen:
        break;
    }
    return {12, 56};
}

qreal cellScaleOf(const CardFormat& format)
{
    constexpr qreal widthForWords = 260;
    if (format.grid().hasBlanks())
        return 32 / usualPitch;
    return (format.hasItems() ? widthForWords / usualPitch : cardSide) / format.grid().columns;
}

qreal pitchOf(const CardFormat& format, Finish finish)
{
    return cellScaleOf(format) * (finish == Finish::Compact ? compactPitch : usualPitch);
}

qreal bandHeightOf(const CardPicture& picture, Finish finish)
{
    return finish != Finish::Compact && (picture.lettered || hasBallColours(picture.format)) ? lettersHeight : 0;
}

} // namespace

QSizeF CardGeometry::naturalSize(const CardPicture& picture, Finish finish)
{
    const QPointF inset = insetOf(finish);
    const Grid grid = picture.format.grid();
    const qreal pitch = pitchOf(picture.format, finish);
    return {2 * inset.x() + grid.columns * pitch,
            inset.y() + bandHeightOf(picture, finish) + grid.rows * pitch + inset.x()};
}

CardGeometry::CardGeometry(const QRectF& room, const CardPicture& picture, Finish finish)
    : m_outline(fitted(naturalSize(picture, finish), room))
    , m_finish(finish)
    , m_unit(m_outline.width() / naturalSize(picture, finish).width())
    , m_gridCorner(insetOf(finish) + QPointF(0, bandHeightOf(picture, finish)))
    , m_grid(picture.format.grid())
    , m_cellScale(cellScaleOf(picture.format))
    , m_pitch(pitchOf(picture.format, finish))
    , m_columns(picture.format.placeInColumns(picture.numbers))
{
}

QRectF CardGeometry::box(int row, int column) const
{
    return part(m_gridCorner.x() + column * m_pitch, m_gridCorner.y() + row * m_pitch, m_pitch, m_pitch);
}

QRectF CardGeometry::header() const
{
    const QPointF inset = insetOf(m_finish);
    const qreal height = std::min<qreal>(inset.y() - (m_finish == Finish::Compact ? 2 : 0), 48);
    return part(inset.x(), inset.y() - height, gridWidth(), height);
}

QRectF CardGeometry::band(int column) const
{
    return part(m_gridCorner.x() + column * m_pitch, m_gridCorner.y() - lettersHeight, m_pitch, lettersHeight);
}

QRectF CardGeometry::sameAsMark(const CardPicture& picture) const
{
    if (m_finish == Finish::Compact)
        return part(gridWidth() - (picture.badge.isEmpty() ? 14 : 34), 3, 16, 16);
    return picture.badge.isEmpty() ? part(gridWidth() - 94, 10, 108, 19) : part(gridWidth() - 130, 31, 108, 19);
}

std::optional<Cell> CardGeometry::cellUnder(const QPointF& position) const
{
    for (const Cell candidate : m_grid.cells()) {
        if (cell(candidate).contains(position))
            return candidate;
    }
    return std::nullopt;
}

QRectF CardGeometry::part(qreal left, qreal top, qreal width, qreal height) const
{
    return {m_outline.topLeft() + QPointF(left, top) * m_unit, QSizeF(width, height) * m_unit};
}

} // namespace bingo::ui
