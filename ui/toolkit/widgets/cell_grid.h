#pragma once

#include <QWidget>

#include <optional>

namespace bingo::ui {

/// A painted grid of equal cells that are pressed like buttons, with the mouse or with the arrow keys and Space.
class CellGrid : public QWidget {
    Q_OBJECT

public:
    explicit CellGrid(QWidget* parent = nullptr);

    /// Cells count from 0, row by row.
    [[nodiscard]] virtual QRectF cellRect(int cell) const = 0;
    [[nodiscard]] std::optional<int> cellUnder(const QPointF& position) const;

signals:
    void cellPressed(int cell);
    /// The pointer or the keyboard has come to a cell, or has left the last.
    void cellPointed(std::optional<int> cell);

protected:
    [[nodiscard]] virtual int cellTotal() const = 0;
    [[nodiscard]] virtual int columnCount() const = 0;
    virtual void paintCells(QPainter& painter) const = 0;

    /// What a screen reader says when the keyboard reaches the cell.
    [[nodiscard]] virtual QString describeCell(int cell) const = 0;

    [[nodiscard]] int focusedCell() const { return std::min(m_focusedCell, cellTotal() - 1); }

    /// Repaints, and brings the spoken description up to date.
    void cellsChanged();

    [[nodiscard]] std::optional<int> pointedCell() const { return m_pointedCell; }
    void point(std::optional<int> cell);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int m_focusedCell = 0;
    std::optional<int> m_pointedCell;
};

} // namespace bingo::ui
