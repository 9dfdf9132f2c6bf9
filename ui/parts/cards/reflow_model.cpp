#include "ui/parts/cards/reflow_model.h"

namespace bingo::ui {

ReflowModel::ReflowModel(QAbstractItemModel* list, QObject* parent)
    : QAbstractTableModel(parent)
    , m_list(list)
    , m_items(list->rowCount())
{
    const auto recount = [this] { reshape(m_columns); };
    connect(list, &QAbstractItemModel::rowsInserted, this, recount);
    connect(list, &QAbstractItemModel::rowsRemoved, this, recount);
    connect(list, &QAbstractItemModel::modelReset, this, recount);
    connect(list, &QAbstractItemModel::dataChanged, this, [this](const QModelIndex& first, const QModelIndex& last) {
        emit dataChanged(index(first.row() / m_columns, 0), index(last.row() / m_columns, m_columns - 1));
    });
}

void ReflowModel::setColumnCount(int columns)
{
    if (columns != m_columns)
        reshape(std::max(columns, 1));
}

QModelIndex ReflowModel::indexOfItem(int item) const
{
    return item >= 0 && item < m_items ? index(item / m_columns, item % m_columns) : QModelIndex();
}

int ReflowModel::itemAt(const QModelIndex& index) const
{
    const int item = index.row() * m_columns + index.column();
    return index.isValid() && item < m_items ? item : -1;
}

int ReflowModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : (m_items + m_columns - 1) / m_columns;
}

int ReflowModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_columns;
}

QVariant ReflowModel::data(const QModelIndex& index, int role) const
{
    return m_list->index(itemAt(index), 0).data(role);
}

Qt::ItemFlags ReflowModel::flags(const QModelIndex& index) const
{
    return itemAt(index) < 0 ? Qt::NoItemFlags : QAbstractTableModel::flags(index);
}

void ReflowModel::reshape(int columns)
{
    beginResetModel();
    m_columns = columns;
    m_items = m_list->rowCount();
    endResetModel();
}

} // namespace bingo::ui
