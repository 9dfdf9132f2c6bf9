#pragma once

#include "core/odds/game_odds.h"
#include "core/play/game_state.h"
#include "ui/toolkit/widgets/lazy_list_model.h"

namespace bingo::ui {

/// Each card's chance of winning, likeliest first. It serves a list of rows and a grid of cards alike.
class ChancesModel : public LazyListModel {
    Q_OBJECT

public:
    using LazyListModel::LazyListModel;

    /// Null empties it. The cards are marked with `calls`.
    void setOdds(std::shared_ptr<const GameOdds> odds, Calls calls = {});

    /// -1 if there are no odds yet.
    [[nodiscard]] int rowOf(Place place) const;

protected:
    [[nodiscard]] std::size_t sourceSize() const override { return m_odds ? m_odds->ranking.size() : 0; }
    [[nodiscard]] QVariant rowData(std::size_t row, int role) const override;

private:
    std::shared_ptr<const GameOdds> m_odds;
    CallSheet m_sheet{{}};
};

} // namespace bingo::ui
