#pragma once

#include <QAbstractTableModel>

namespace bingo::ui {

/// Lays a list out in rows of a chosen length. The cells after the last item are empty and cannot be selected.
class ReflowModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit ReflowModel(QAbstractItemModel* list, QObject* parent = nullptr);

    void setColumnCount(int columns);

    [[nodiscard]] int itemCount() const { return m_items; }
    [[nodiscard]] QModelIndex indexOfItem(int item) const;

    /// -1 for an empty cell.
    [[nodiscard]] int itemAt(const QModelIndex& index) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    void reshape(int columns);

    QAbstractItemModel* m_list;
    int m_items;
    int m_columns = 1;
};

} // namespace bingo::ui
