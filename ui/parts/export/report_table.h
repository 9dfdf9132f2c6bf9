#pragma once

#include "core/report/report.h"
#include "ui/toolkit/widgets/striped_table.h"

namespace bingo::ui {

/// A report's table in the window. A click on a heading sorts by that column.
class ReportTable : public StripedTable {
    Q_OBJECT

public:
    explicit ReportTable(const QString& name, QWidget* parent = nullptr);

    void setTable(report::Table table);
    /// Selects that row of the table, if it has one.
    void reveal(std::size_t row);

    /// Qt's search would work out every row's text.
    void keyboardSearch(const QString& /*search*/) override {}

signals:
    /// By a click or Enter. The row is the table's own, however it is sorted.
    void rowOpened(std::size_t row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;

    void fitColumns();

    Model* m_model;
    std::vector<int> m_neededWidths;
};

} // namespace bingo::ui
