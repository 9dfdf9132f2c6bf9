#pragma once

#include "core/model/cell_set.h"
#include "core/model/grid.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/widgets/cell_grid.h"

#include <vector>

namespace bingo::ui {

/// Shapes of one kind under a heading, such as "8 lines × 1 = 8".
struct ShapeRun {
    QString heading;
    std::vector<CellSet> shapes;
    QColor Colors::* color;
    Grid grid = {};
};

/// Small pictures of shapes, which the pointer or the keyboard can go over.
class ShapeStrip : public CellGrid {
    Q_OBJECT

public:
    explicit ShapeStrip(QWidget* parent = nullptr);

    void setRuns(std::vector<ShapeRun> runs);

    [[nodiscard]] QRectF cellRect(int cell) const override { return m_tiles.at(cell).rect; }

signals:
    /// Empty when none is any longer.
    void pointedAt(bingo::CellSet shape);

protected:
    [[nodiscard]] int cellTotal() const override { return static_cast<int>(m_tiles.size()); }
    [[nodiscard]] int columnCount() const override { return 1; }
    void paintCells(QPainter& painter) const override;
    [[nodiscard]] QString describeCell(int cell) const override;
    bool event(QEvent* event) override;

private:
    struct Tile {
        QRectF rect;
        std::size_t run;
        CellSet shape;
    };

    void arrange();
    /// Returns the height that it takes. With a side of 0 there are only the headings.
    qreal arrangeWith(int side);

    std::vector<ShapeRun> m_runs;
    std::vector<QRectF> m_headings;
    std::vector<Tile> m_tiles;
};

} // namespace bingo::ui
