#include "ui/parts/patterns/ways_editor.h"

#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/shape_painter.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>

namespace bingo::ui {

ShapeGrid::ShapeGrid(Grid grid, QWidget* parent)
    : CellGrid(parent)
    , m_grid(grid)
{
    setObjectName("shapeGrid");
    setAccessibleName(tr("Pattern cells"));
}

void ShapeGrid::setShape(CellSet shape)
{
    m_shape = shape;
    cellsChanged();
}

QRectF ShapeGrid::cellRect(int cell) const
{
    return tileRect(rect(), cellOfCard(cell), m_grid);
}

QSize ShapeGrid::sizeHint() const
{
    return {190, 190};
}

QSize ShapeGrid::minimumSizeHint() const
{
    return {120, 120};
}

void ShapeGrid::paintCells(QPainter& painter) const
{
    const Colors& colors = Colors::current();
    for (int cell = 0; cell < cellTotal(); ++cell) {
        fillRounded(painter, cellRect(cell), 5, m_shape.contains(cellOfCard(cell)) ? colors.pattern : colors.cell);
        if (!m_shape.contains(cellOfCard(cell)))
            strokeRounded(painter, cellRect(cell), 5, colors.border, 1);
    }
}

QString ShapeGrid::describeCell(int cell) const
{
    return (m_shape.contains(cellOfCard(cell)) ? tr("Row %1, column %2: in the pattern")
                                               : tr("Row %1, column %2: not in the pattern"))
        .arg(rowOf(cellOfCard(cell)) + 1)
        .arg(columnOf(cellOfCard(cell)) + 1);
}

void ShapeGrid::mouseMoveEvent(QMouseEvent* event)
{
    const auto isOn = [this](int cell) { return m_shape.contains(cellOfCard(cell)); };
    // The cell that was pressed has the keyboard's place.
    if (const auto cell = cellUnder(event->position());
        cell && event->buttons() == Qt::LeftButton && isOn(*cell) != isOn(focusedCell()))
        emit cellPressed(*cell);
}

WaysEditor::WaysEditor(Grid grid, QWidget* parent)
    : QWidget(parent)
    , m_grid(new ShapeGrid(grid))
    , m_position(makeLabel("wayPosition", {}, Tone::Quiet))
    , m_previous(makeSmallButton("previousWay", "‹", tr("Previous shape")))
    , m_next(makeSmallButton("nextWay", "›", tr("Next shape")))
    , m_remove(makeSmallButton("removeWay", tr("Clear"), tr("Clear this shape")))
{
    QToolButton* add = makeSmallButton("addWay", "+", tr("Add another winning shape"));
    m_position->setAlignment(Qt::AlignCenter);
    m_remove->setMinimumWidth(0); // Leaves it to the word.
    setFocusProxy(m_grid);
    auto* steps = new QHBoxLayout;
    steps->setSpacing(4);
    steps->addWidget(m_previous);
    steps->addWidget(m_position, 1);
    steps->addWidget(m_next);
    steps->addSpacing(8);
    steps->addWidget(add);
    steps->addWidget(m_remove);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_grid, 1);
    layout->addLayout(steps);

    connect(m_grid, &CellGrid::cellPressed, this, [this](int cell) {
        m_ways[m_index] = m_ways[m_index] ^ CellSet::of(m_grid->cellOfCard(cell));
        showWay(m_index);
        emit edited();
    });
    connect(m_previous, &QToolButton::clicked, this, [this] { showWay(m_index + m_ways.size() - 1); });
    connect(m_next, &QToolButton::clicked, this, [this] { showWay(m_index + 1); });
    connect(add, &QToolButton::clicked, this, [this] {
        m_ways.emplace_back();
        showWay(m_ways.size() - 1);
    });
    connect(m_remove, &QToolButton::clicked, this, [this] {
        m_ways.erase(m_ways.begin() + static_cast<std::ptrdiff_t>(m_index));
        if (m_ways.empty())
            m_ways.emplace_back();
        showWay(std::min(m_index, m_ways.size() - 1));
        emit edited();
    });
    showWay(0);
}

void WaysEditor::setWays(std::vector<CellSet> ways)
{
    m_ways = std::move(ways);
    if (m_ways.empty())
        m_ways.emplace_back();
    showWay(0);
}

std::vector<CellSet> WaysEditor::ways() const
{
    std::vector<CellSet> drawn = m_ways;
    std::erase(drawn, CellSet());
    return drawn;
}

void WaysEditor::showWay(std::size_t index)
{
    m_index = index % m_ways.size();
    m_grid->setShape(m_ways[m_index]);
    m_position->setText(m_ways.size() > 1 ? tr("Shape %1 of %2").arg(m_index + 1).arg(m_ways.size()) : QString());
    for (QToolButton* button : {m_previous, m_next})
        button->setEnabled(m_ways.size() > 1);
    m_remove->setEnabled(m_ways.size() > 1 || !m_ways.front().empty());
}

} // namespace bingo::ui
