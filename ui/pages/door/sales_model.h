#pragma once

#include "core/door/sales.h"
#include "ui/document/document.h"

#include <QAbstractTableModel>

namespace bingo::ui {

/// A night's sales, the latest first.
class SalesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Time, Name, Books, Paid, By, Plays, ColumnCount };

    explicit SalesModel(const Document& document, QObject* parent = nullptr);

    /// Catches up with the match.
    void refresh();

    [[nodiscard]] SaleIndex saleIn(int row) const { return m_sales.size() - 1 - row; }
    [[nodiscard]] int rowOf(SaleIndex sale) const { return static_cast<int>(m_sales.size() - 1 - sale); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString textOf(const Sale& sale, Column column) const;
    [[nodiscard]] QString playsOf(const Sale& sale) const;

    const Document& m_document;
    std::vector<Sale> m_sales;
};

} // namespace bingo::ui
