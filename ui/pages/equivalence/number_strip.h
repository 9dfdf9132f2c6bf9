#pragma once

#include "core/model/card_format.h"
#include "core/model/number_set.h"
#include "ui/toolkit/widgets/cell_grid.h"

namespace bingo::ui {

/// Numbers in order, looking as they do on the cards below, for the pointer or the keyboard to go over.
class NumberStrip : public CellGrid {
    Q_OBJECT

public:
    explicit NumberStrip(QWidget* parent = nullptr);

    void setNumbers(NumberSet numbers, bool areColoured, const CardFormat& format);
    void setCircled(std::optional<Ball> ball);

    [[nodiscard]] QRectF cellRect(int cell) const override;

signals:
    void ballPointed(std::optional<bingo::Ball> ball);

protected:
    [[nodiscard]] int cellTotal() const override { return static_cast<int>(m_balls.size()); }
    [[nodiscard]] int columnCount() const override;
    void paintCells(QPainter& painter) const override;
    [[nodiscard]] QString describeCell(int cell) const override;

private:
    Calls m_balls;
    bool m_areColoured = true;
    CardFormat m_format;
    std::optional<Ball> m_circled;
};

} // namespace bingo::ui
