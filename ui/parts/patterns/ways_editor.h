#pragma once

#include "core/model/cell_set.h"
#include "core/model/grid.h"
#include "ui/toolkit/widgets/cell_grid.h"

class QLabel;
class QToolButton;

namespace bingo::ui {

/// One shape, whose cells are switched on and off by pressing them. Dragging on does the same to the next.
class ShapeGrid : public CellGrid {
    Q_OBJECT

public:
    explicit ShapeGrid(Grid grid, QWidget* parent = nullptr);

    void setShape(CellSet shape);
    [[nodiscard]] CellSet shape() const { return m_shape; }

    /// This widget counts only the cells that the grid uses.
    [[nodiscard]] Cell cellOfCard(int cell) const { return cellAt(cell / m_grid.cellsInRow, cell % m_grid.cellsInRow); }
    [[nodiscard]] QRectF cellRect(int cell) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    [[nodiscard]] int cellTotal() const override { return m_grid.cells().size(); }
    [[nodiscard]] int columnCount() const override { return m_grid.cellsInRow; }
    void paintCells(QPainter& painter) const override;
    [[nodiscard]] QString describeCell(int cell) const override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Grid m_grid;
    CellSet m_shape;
};

/// Edits the ways of a pattern, one at a time.
class WaysEditor : public QWidget {
    Q_OBJECT

public:
    explicit WaysEditor(Grid grid, QWidget* parent = nullptr);

    void setWays(std::vector<CellSet> ways);

    /// Without those that are still empty.
    [[nodiscard]] std::vector<CellSet> ways() const;

signals:
    /// By the user.
    void edited();

private:
    void showWay(std::size_t index);

    std::vector<CellSet> m_ways{CellSet()};
    std::size_t m_index = 0;
    ShapeGrid* m_grid;
    QLabel* m_position;
    QToolButton* m_previous;
    QToolButton* m_next;
    QToolButton* m_remove;
};

} // namespace bingo::ui
