#include "ui/toolkit/widgets/lazy_list_model.h"

#include <utility>

namespace bingo::ui {

int LazyListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

QVariant LazyListModel::data(const QModelIndex& index, int role) const
{
    // While rows are being removed, a view may still ask for one that the source has lost.
    if (!index.isValid() || std::cmp_greater_equal(index.row(), sourceSize()))
        return {};
    return rowData(index.row(), role);
}

void LazyListModel::refresh()
{
    const auto count = static_cast<int>(sourceSize());
    if (count > m_rowCount) {
        beginInsertRows({}, m_rowCount, count - 1);
        m_rowCount = count;
        endInsertRows();
    } else if (count < m_rowCount) {
        beginRemoveRows({}, count, m_rowCount - 1);
        m_rowCount = count;
        endRemoveRows();
    }
    if (count > 0)
        emit dataChanged(index(0), index(count - 1));
}

} // namespace bingo::ui
