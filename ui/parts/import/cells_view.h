#pragma once

#include "core/import/sources/rows.h"
#include "ui/parts/import/source_view.h"

class QTableView;

namespace bingo::ui {

class CellsModel;

/// A sheet or text as a grid. Dragging over cells points at a card, and a slip is corrected in its cell.
class CellsView : public SourceView {
    Q_OBJECT

public:
    explicit CellsView(QWidget* parent = nullptr);

    void setMarks(const SourceMarks& marks) override;
    void reveal(const importing::CellRange& range) override;

signals:
    void corrected(const std::shared_ptr<const bingo::importing::Table>& table);

private:
    class Grid;

    void fitColumns();
    void takeSelection();
    void paintMarks(QPainter& painter) const;
    [[nodiscard]] QRect rectOf(const importing::CellRange& range) const;

    SourceMarks m_marks;
    importing::Splitting m_splitting;
    CellsModel* m_model;
    QTableView* m_grid;
};

} // namespace bingo::ui
