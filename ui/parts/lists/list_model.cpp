#include "ui/parts/lists/list_model.h"

#include "core/import/sources/field.h"
#include "ui/document/words.h"
#include "ui/toolkit/style/colors.h"

#include <QFont>

namespace bingo::ui {

void ListModel::setRows(std::vector<importing::ListRow> rows)
{
    beginResetModel();
    m_rows = std::move(rows);
    m_columns = 0;
    for (const importing::ListRow& row : m_rows)
        m_columns = std::max(m_columns, asCount(row.cells.size()));
    endResetModel();
}

void ListModel::setLayout(importing::ListLayout layout)
{
    m_layout = std::move(layout);
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int ListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : asCount(m_rows.size()) + 1;
}

int ListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_columns + 1;
}

QVariant ListModel::data(const QModelIndex& index, int role) const
{
    if (index.row() == 0)
        return {};

    const importing::ListRow& row = m_rows[index.row() - 1];
    const bool isTaken = m_layout.lines.contains(static_cast<std::uint32_t>(row.line));
    if (index.column() == 0 && role == Qt::CheckStateRole)
        return isTaken ? Qt::Checked : Qt::Unchecked;
    if (index.column() == 0)
        return role == Qt::DisplayRole ? Words::number(row.line) : QVariant();

    const auto column = static_cast<std::size_t>(index.column() - 1);
    if (role == Qt::DisplayRole && column < row.cells.size())
        return toQString(importing::shownIn(row.cells[column]));
    if (isTaken && m_layout.roleOf(column) > 0)
        return {};

    QFont struck;
    struck.setStrikeOut(true);
    return role == Qt::FontRole ? QVariant(struck)
                                : (role == Qt::ForegroundRole ? Colors::current().quietText : QVariant());
}

Qt::ItemFlags ListModel::flags(const QModelIndex& index) const
{
    return Qt::ItemIsEnabled | (index.column() == 0 && index.row() > 0 ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

bool ListModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole)
        return false;

    const IndexSet line = IndexSet::of(m_rows[index.row() - 1].line);
    emit linesChosen(value == Qt::Checked ? m_layout.lines | line : m_layout.lines - line);
    return true;
}

} // namespace bingo::ui
