#include "ui/pages/play/shape_strip.h"

#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/shape_painter.h"
#include "ui/toolkit/widgets/controls.h"

#include <QEvent>
#include <QPainter>

#include <cmath>

namespace bingo::ui {

ShapeStrip::ShapeStrip(QWidget* parent)
    : CellGrid(parent)
{
    setObjectName("breakdown");
    setAccessibleName(tr("Shapes"));
    unsetCursor();
    connect(this, &CellGrid::cellPointed, this,
            [this](std::optional<int> cell) { emit pointedAt(cell ? m_tiles.at(*cell).shape : CellSet()); });
}

void ShapeStrip::setRuns(std::vector<ShapeRun> runs)
{
    m_runs = std::move(runs);
    QStringList headings;
    for (const ShapeRun& run : m_runs)
        headings << run.heading;
    setAccessibleName(headings.isEmpty() ? tr("Shapes") : headings.join("; "));
    arrange();
}

void ShapeStrip::paintCells(QPainter& painter) const
{
    const Colors& colors = Colors::current();
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        const QFont bold =
            squeezed(painter, scaled(font(), 1, true), m_runs[run].heading, m_headings[run].width(), 0.8);
        drawLine(painter, m_headings[run], m_runs[run].heading, bold, colors.text);
    }
    for (const Tile& tile : m_tiles)
        paintShape(painter, tile.rect, tile.shape, colors.*m_runs[tile.run].color, colors.border,
                   m_runs[tile.run].grid);
    if (const auto pointed = pointedCell())
        strokeRounded(painter, shrunk(cellRect(*pointed), -2.5), 3, colors.gold, 2);
}

QString ShapeStrip::describeCell(int cell) const
{
    const CellSet shape = m_tiles.at(cell).shape;
    return tr("From row %1, column %2 to row %3, column %4")
        .arg(rowOf(shape.first()) + 1)
        .arg(columnOf(shape.first()) + 1)
        .arg(rowOf(shape.last()) + 1)
        .arg(columnOf(shape.last()) + 1);
}

bool ShapeStrip::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)
        arrange();
    return CellGrid::event(event);
}

void ShapeStrip::arrange()
{
    point(std::nullopt);
    // A whole number of pixels for each cell keeps the pictures sharp.
    constexpr int smallestSide = 3 * cardSide;
    int side = lines(this, 3.2) / cardSide * cardSide;
    while (arrangeWith(side) > height() && side > smallestSide)
        side -= cardSide;
    // The sums matter more than their pictures.
    if (arrangeWith(side) > height() + 3 && m_runs.size() > 1)
        arrangeWith(0);
    cellsChanged();
}

qreal ShapeStrip::arrangeWith(int side)
{
    constexpr qreal edge = 3; // For the frame round the one that is pointed at.
    const qreal gap = std::max(4, side / 5);
    const qreal headingHeight = lines(this, 1.15);
    const QFontMetricsF bold(scaled(font(), 1, true));
    m_headings.clear();
    m_tiles.clear();

    QPointF at(edge, 0);
    qreal bottom = 0;
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        const auto& [heading, shapes, color, grid] = m_runs[run];
        const qreal wanted =
            std::max(bold.horizontalAdvance(heading), side > 0 ? static_cast<qreal>(shapes.size()) * (side + gap) : 0);
        if (at.x() > edge && at.x() + wanted > width())
            at = {edge, bottom + 2};
        m_headings.emplace_back(at, QSizeF(width() - at.x(), headingHeight));

        QRectF tile(at.x(), at.y() + headingHeight, side, side);
        for (const CellSet shape : side > 0 ? shapes : std::vector<CellSet>()) {
            if (tile.right() + edge > width())
                tile.moveTopLeft({edge, tile.bottom() + gap});
            m_tiles.push_back({tile, run, shape});
            tile.translate(side + gap, 0);
        }
        bottom = std::max(bottom, tile.bottom() + edge);
        at.rx() += std::ceil(wanted) + 2 * gap;
    }
    return bottom;
}

} // namespace bingo::ui
