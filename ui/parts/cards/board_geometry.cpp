#include "ui/parts/cards/board_geometry.h"

#include "core/model/ball.h"
#include "ui/toolkit/style/ball_colours.h"

#include <cmath>

namespace bingo::ui {
namespace {

int columnsForItems(int count)
{
    return static_cast<int>(std::ceil(std::sqrt(count * 1.6)));
}

int columnsFor(const Cage& cage)
{
    const int highestBall = cage.highestBall;
    if (cage.format.hasItems())
        return columnsForItems(highestBall);
    if (cage.format.grid().rows == 3)
        return 10;
    if (highestBall <= highestScoredBall)
        return 5;
    return highestBall <= highestHallBall ? ballsInHallColumn : 20;
}

} // namespace

BoardGeometry::BoardGeometry(const Cage& cage)
    : BoardGeometry(cage, columnsFor(cage))
{
}

BoardGeometry BoardGeometry::ofItems(int count)
{
    return {Cage{count, false, {}}, columnsForItems(count)};
}

BoardGeometry::BoardGeometry(const Cage& cage, int columns)
    : m_columns(columns)
    , m_rows((cage.highestBall + m_columns - 1) / m_columns)
    , m_letterWidth(cage.isLettered || hasBallColours(cage.format) ? 0.8 : 0)
    , m_colouredRows(hasBallColours(cage.format) ? cage.format.grid().columns : 0)
{
}

QRectF BoardGeometry::numberRect(const QRectF& room, int number) const
{
    const QSizeF size = pitch(room);
    const int row = (number - 1) / m_columns;
    const int column = (number - 1) % m_columns;
    return {room.topLeft() + QPointF((column + m_letterWidth) * size.width(), row * size.height()), size};
}

QRectF BoardGeometry::letterRect(const QRectF& room, int row) const
{
    const QSizeF size = pitch(room);
    return {room.left(), room.top() + row * size.height(), m_letterWidth * size.width(), size.height()};
}

void BoardGeometry::paintRowColours(QPainter& painter, const QRectF& room) const
{
    for (int row = 0; row < m_colouredRows; ++row) {
        const QRectF slot = letterRect(room, row);
        const qreal gap = slot.width() / 5;
        paintBallColour(painter, slot.adjusted(0, gap / 2, -gap, -gap / 2), row);
    }
}

QSizeF BoardGeometry::pitch(const QRectF& room) const
{
    return {room.width() / (m_columns + m_letterWidth), room.height() / m_rows};
}

} // namespace bingo::ui
