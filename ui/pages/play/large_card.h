#pragma once

#include "ui/parts/cards/card_picture.h"
#include "ui/toolkit/widgets/cell_grid.h"

namespace bingo::ui {

/// A card's cells alone, as large as the widget allows. Pressing one is meant to call its number.
class LargeCard : public CellGrid {
    Q_OBJECT

public:
    explicit LargeCard(QWidget* parent = nullptr);

    void setPicture(CardPicture picture);
    /// Shows only that shape, lit. An empty one ends this.
    void pointAt(CellSet shape);

    [[nodiscard]] QRectF cellRect(int cell) const override;

protected:
    [[nodiscard]] int cellTotal() const override { return cellCount; }
    [[nodiscard]] int columnCount() const override { return cardSide; }
    void paintCells(QPainter& painter) const override;
    [[nodiscard]] QString describeCell(int cell) const override;
    /// The first click may have brought another card here.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    CardPicture m_picture;
    CellSet m_pointedAt;
};

} // namespace bingo::ui
