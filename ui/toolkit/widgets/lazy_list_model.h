#pragma once

#include <QAbstractListModel>

namespace bingo::ui {

/// A list whose rows are worked out when a view asks for them, so a million cost no more than ten.
class LazyListModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const final;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const final;

protected:
    /// How many rows the source has now. Views learn of it through refresh().
    [[nodiscard]] virtual std::size_t sourceSize() const = 0;
    [[nodiscard]] virtual QVariant rowData(std::size_t row, int role) const = 0;

    /// Tells the views that any row may have changed. They keep their scroll position and selection.
    void refresh();

private:
    int m_rowCount = 0;
};

} // namespace bingo::ui
