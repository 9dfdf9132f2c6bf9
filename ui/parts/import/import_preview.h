#pragma once

#include "ui/parts/import/import_source.h"
#include "ui/toolkit/widgets/lazy_list_model.h"

namespace bingo::ui {

/// The cards of a reading, for a CardGrid.
class ImportPreview : public LazyListModel {
    Q_OBJECT

public:
    using LazyListModel::LazyListModel;

    void setOutcome(std::shared_ptr<const ImportOutcome> outcome);

protected:
    [[nodiscard]] std::size_t sourceSize() const override { return m_outcome ? m_outcome->imported().cards.size() : 0; }
    [[nodiscard]] QVariant rowData(std::size_t row, int role) const override;

private:
    std::shared_ptr<const ImportOutcome> m_outcome;
};

} // namespace bingo::ui
