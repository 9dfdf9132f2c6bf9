#pragma once

#include "core/audit/inspection.h"

#include <QAbstractTableModel>

#include <memory>

namespace bingo::ui {

/// The cards of every finding, in rows. A finding starts a new row unless all its cards fit in the present one.
class FindingsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Those of a finding's cards that stand in one row.
    struct Run {
        std::uint32_t finding;
        std::uint32_t firstCard;
        int row;
        int column;
        int count;
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// May be null.
    void arrange(std::shared_ptr<const Inspection> inspection, int columns);
    [[nodiscard]] const std::shared_ptr<const Inspection>& inspection() const { return m_inspection; }

    [[nodiscard]] std::span<const Run> runsOf(int row) const;
    [[nodiscard]] const Finding& findingOf(const Run& run) const { return m_inspection->findings()[run.finding]; }
    /// Nothing for a gap.
    [[nodiscard]] std::optional<Place> placeAt(const QModelIndex& index) const;
    /// In the first finding that holds it.
    [[nodiscard]] QModelIndex indexOf(Place place) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    [[nodiscard]] const Run* runAt(const QModelIndex& index) const;

    std::shared_ptr<const Inspection> m_inspection;
    int m_columns = 1;
    std::vector<Run> m_runs;
};

} // namespace bingo::ui
