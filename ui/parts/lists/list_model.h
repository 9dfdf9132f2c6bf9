#pragma once

#include "core/import/lists/list_layout.h"

#include <QAbstractTableModel>

namespace bingo::ui {

/// A list's cells, with a tick for each line that is taken. Its first row is left for the columns' roles.
class ListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setRows(std::vector<importing::ListRow> rows);
    void setLayout(importing::ListLayout layout);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void linesChosen(const bingo::IndexSet& lines);

private:
    std::vector<importing::ListRow> m_rows;
    int m_columns = 0;
    importing::ListLayout m_layout;
};

} // namespace bingo::ui
