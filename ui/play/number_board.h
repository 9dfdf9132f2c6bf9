#pragma once

#include "core/play/game_state.h"
#include "ui/play/board_geometry.h"
#include "ui/widgets/cell_grid.h"

namespace bingo::ui {

/// Every ball of the game, called or not. Cell n is ball n + 1.
class NumberBoard : public CellGrid {
    Q_OBJECT

public:
    explicit NumberBoard(std::shared_ptr<const GameState> state, QWidget* parent = nullptr);

    void setState(std::shared_ptr<const GameState> state);

    [[nodiscard]] QRectF cellRect(int cell) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    [[nodiscard]] int cellTotal() const override { return deck().highestBall(); }
    [[nodiscard]] int columnCount() const override { return board().columns(); }
    void paintCells(QPainter& painter) const override;
    [[nodiscard]] QString describeCell(int cell) const override;

    bool event(QEvent* event) override;

    /// A double click must not call a ball and take it straight back.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    void paintCell(QPainter& painter, int cell) const;
    [[nodiscard]] const Deck& deck() const { return m_state->lineup().deck(); }
    [[nodiscard]] BoardGeometry board() const { return {deck().highestBall(), deck().isLettered()}; }

    std::shared_ptr<const GameState> m_state;
};

} // namespace bingo::ui
