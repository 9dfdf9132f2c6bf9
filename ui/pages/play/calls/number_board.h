#pragma once

#include "core/play/game_state.h"
#include "ui/parts/cards/board_geometry.h"
#include "ui/toolkit/widgets/cell_grid.h"

namespace bingo::ui {

class Document;

/// Every ball of the game on show, called or not. Cell n is ball n + 1.
class NumberBoard : public CellGrid {
    Q_OBJECT

public:
    explicit NumberBoard(const Document& document, QWidget* parent = nullptr);

    /// For the caller's page, where it is clicked without aiming.
    void setLarge(bool isLarge);

    [[nodiscard]] QRectF cellRect(int cell) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    [[nodiscard]] int cellTotal() const override { return cage().highestBall; }
    [[nodiscard]] int columnCount() const override { return board().columns(); }
    void paintCells(QPainter& painter) const override;
    [[nodiscard]] QString describeCell(int cell) const override;

    bool event(QEvent* event) override;

    /// A double click must not call a ball and take it straight back.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    void showState();
    void paintCell(QPainter& painter, int cell) const;
    [[nodiscard]] const Cage& cage() const { return m_state->lineup().cage(); }
    [[nodiscard]] BoardGeometry board() const { return BoardGeometry(cage()); }

    const Document& m_document;
    std::shared_ptr<const GameState> m_state;
    NumberSet m_skipped;
    NumberSet m_ticked;
    bool m_isLarge = false;
};

} // namespace bingo::ui
