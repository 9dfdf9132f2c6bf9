#pragma once

#include "ui/pages/equivalence/findings_model.h"
#include "ui/parts/cards/card_painter.h"
#include "ui/toolkit/widgets/bare_table.h"

namespace bingo::ui {

/// Every group of cards that are alike, each on a panel with the numbers that they win on.
class FindingsGrid : public BareTable {
    Q_OBJECT

public:
    explicit FindingsGrid(QWidget* parent = nullptr);

    /// May be null.
    void setInspection(std::shared_ptr<const Inspection> inspection);
    /// False if no group holds the card.
    bool reveal(Place place);
    /// 0 goes back to the usual size.
    void zoom(int steps);

    /// In the viewport's coordinates.
    [[nodiscard]] CardGeometry geometryOf(const QModelIndex& index) const;

signals:
    /// By the user, with the mouse or the keyboard.
    void cardChosen(bingo::Place place);
    void cardOpened(bingo::Place place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void reflow(std::shared_ptr<const Inspection> inspection);
    [[nodiscard]] QRectF panelOf(const FindingsModel::Run& run) const;
    [[nodiscard]] QRectF cardRect(const FindingsModel::Run& run, int column) const;
    void paintRun(QPainter& painter, const FindingsModel::Run& run) const;
    void paintWords(QPainter& painter, const QRectF& room, const FindingsModel::Run& run) const;

    FindingsModel* m_model;
    int m_zoom = 0;
    int m_wordsHeight = 0;
    QSizeF m_cardSize;
};

} // namespace bingo::ui
