#include "ui/toolkit/widgets/cell_grid.h"

#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/style/drawing.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace bingo::ui {

CellGrid::CellGrid(QWidget* parent)
    : QWidget(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
}

std::optional<int> CellGrid::cellUnder(const QPointF& position) const
{
    for (int cell = 0; cell < cellTotal(); ++cell) {
        if (cellRect(cell).contains(position))
            return cell;
    }
    return std::nullopt;
}

void CellGrid::cellsChanged()
{
    setAccessibleDescription(cellTotal() > 0 ? describeCell(focusedCell()) : QString());
    update();
}

void CellGrid::point(std::optional<int> cell)
{
    if (std::exchange(m_pointedCell, cell) == cell)
        return;
    emit cellPointed(cell);
    update();
}

bool CellGrid::event(QEvent* event)
{
    const bool isHandled = QWidget::event(event);
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseMove)
        point(cellUnder(static_cast<QMouseEvent*>(event)->position()));
    else if ((type == QEvent::FocusIn || type == QEvent::KeyPress) && hasFocus() && cellTotal() > 0)
        point(focusedCell());
    else if (type == QEvent::Leave || type == QEvent::FocusOut)
        point(std::nullopt);
    return isHandled;
}

void CellGrid::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCells(painter);
    if (hasFocus() && cellTotal() > 0)
        strokeRounded(painter, cellRect(focusedCell()), 4, Colors::current().text, 2, Qt::DotLine);
}

void CellGrid::mousePressEvent(QMouseEvent* event)
{
    if (const auto cell = cellUnder(event->position()); cell && event->button() == Qt::LeftButton) {
        m_focusedCell = *cell;
        emit cellPressed(*cell);
    }
}

void CellGrid::keyPressEvent(QKeyEvent* event)
{
    int target = focusedCell();
    switch (event->key()) {
    case Qt::Key_Left:
        --target;
        break;
    case Qt::Key_Right:
        ++target;
        break;
    case Qt::Key_Up:
        target -= columnCount();
        break;
    case Qt::Key_Down:
        target += columnCount();
        break;
    case Qt::Key_Space:
        emit cellPressed(target);
        return;
    default:
        QWidget::keyPressEvent(event);
        return;
    }
    if (target >= 0 && target < cellTotal())
        m_focusedCell = target;
    cellsChanged();
}

} // namespace bingo::ui
