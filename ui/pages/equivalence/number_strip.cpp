#include "ui/pages/equivalence/number_strip.h"

#include "ui/document/words.h"
#include "ui/parts/cards/item_painter.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/match_colours.h"
#include "ui/toolkit/widgets/controls.h"

#include <QPainter>

namespace bingo::ui {

NumberStrip::NumberStrip(QWidget* parent)
    : CellGrid(parent)
{
    setObjectName("numbers");
    setFixedHeight(lines(this, 2.1));
    unsetCursor();
    connect(this, &CellGrid::cellPointed, this, [this](std::optional<int> cell) {
        emit ballPointed(cell ? std::optional(m_balls.at(*cell)) : std::nullopt);
    });
}

void NumberStrip::setNumbers(NumberSet numbers, bool areColoured, const CardFormat& format)
{
    point(std::nullopt);
    m_balls = numbers.balls();
    m_areColoured = areColoured;
    m_format = format;
    setAccessibleName(tr("Numbers: %1").arg(toQString(Cage{.format = format}.names(m_balls))));
    setFocusPolicy(m_balls.empty() ? Qt::NoFocus : Qt::TabFocus);
    cellsChanged();
}

void NumberStrip::setCircled(std::optional<Ball> ball)
{
    m_circled = ball;
    update();
}

int NumberStrip::columnCount() const
{
    const int narrowest = lines(this, m_format.hasItems() ? 3.5 : 1.1);
    return std::max(1, cellTotal() * narrowest > width() ? (cellTotal() + 1) / 2 : cellTotal());
}

QRectF NumberStrip::cellRect(int cell) const
{
    const int columns = columnCount();
    const qreal widest = lines(this, m_format.hasItems() ? 6 : 2.7);
    const QSizeF size(std::min(widest, (width() - 2.0) / columns), (height() - 2.0) / (cellTotal() > columns ? 2 : 1));
    const int row = cell / columns;
    return {QPointF(1 + cell % columns * size.width(), 1 + row * size.height()), size};
}

void NumberStrip::paintCells(QPainter& painter) const
{
    const Colors& colors = Colors::current();
    const QColor ink = m_areColoured ? colors.onGold : colors.onPattern;
    for (int cell = 0; const Ball ball : m_balls) {
        const QRectF tile = shrunk(cellRect(cell++), 1);
        const QFont digits =
            withPixelSize(font(), std::min({14 * fontScale(this), tile.width() * 0.62, tile.height() * 0.8}), true);
        fillRounded(painter, tile, 5, m_areColoured ? colourAmong(NumberSet(m_balls), ball) : colors.pattern);
        if (const Item* item = m_format.item(ball))
            paintItem(painter, shrunk(tile, 1), *item, digits, ink);
        else
            drawCentred(painter, tile, QString::number(ball.number()), digits, ink);
        if (ball == m_circled) {
            strokeRounded(painter, shrunk(tile, -2), 6, colors.text, 3);
            strokeRounded(painter, shrunk(tile, 1), 4, colors.surface, 1.5);
        }
    }
}

QString NumberStrip::describeCell(int cell) const
{
    return toQString(Cage{.format = m_format}.name(m_balls.at(cell)));
}

} // namespace bingo::ui
