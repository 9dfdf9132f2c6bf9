#pragma once

#include "core/import/sources/rows.h"
#include "core/import/sources/table.h"

#include <QAbstractTableModel>

#include <map>
#include <memory>

namespace bingo::ui {

/// A table of any length as a grid. It splits only the lines that are looked at.
class CellsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(std::shared_ptr<const importing::Table> table, importing::Splitting splitting);
    /// They are in order.
    void setFaultyLines(std::vector<std::size_t> lines);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// The first of the rows that the sheet hides.
    [[nodiscard]] const QList<int>& hiddenRows() const { return m_hiddenRows; }

signals:
    /// The model still shows the old one.
    void corrected(const std::shared_ptr<const bingo::importing::Table>& table);

private:
    using Block = std::vector<std::vector<std::string>>;
    static constexpr int blockRows = 256;

    [[nodiscard]] const std::vector<std::string>& cellsOf(int row) const;

    std::shared_ptr<const importing::Table> m_table;
    importing::Splitting m_splitting;
    int m_rows = 0;
    int m_columns = 0;
    /// Where each block of rows starts in the text, and where the last ends.
    std::vector<std::size_t> m_starts;
    QList<int> m_hiddenRows;
    std::vector<std::size_t> m_faultyLines;
    mutable std::map<int, Block> m_blocks;
};

} // namespace bingo::ui
