#pragma once

#include "core/audit/inspection.h"
#include "ui/toolkit/widgets/lazy_list_model.h"

namespace bingo::ui {

/// The cards that are being checked, and those that the check has taken out, each marked with its group.
class BoxModel : public LazyListModel {
    Q_OBJECT

public:
    using LazyListModel::LazyListModel;

    /// `inspection` is of those of the cards that are in play. It is null while it is being worked out.
    void setCards(std::shared_ptr<const Lineup> cards, std::shared_ptr<const Inspection> inspection);
    /// Leaves out the cards that are in no group, and puts the others group by group.
    void setOnlyGroups(bool onlyGroups);
    void setPicked(std::vector<CardIndex> cards);

    /// Null before there are any.
    [[nodiscard]] const Lineup* cards() const { return m_cards.get(); }
    [[nodiscard]] CardIndex cardAt(int row) const { return m_cards->deckIndex(placeAt(row)); }
    /// -1 for a card that is not listed.
    [[nodiscard]] int rowOf(CardIndex card) const;
    [[nodiscard]] std::optional<std::size_t> findingOf(CardIndex card) const;

protected:
    [[nodiscard]] std::size_t sourceSize() const override;
    [[nodiscard]] QVariant rowData(std::size_t row, int role) const override;

private:
    [[nodiscard]] Place placeAt(std::size_t row) const;
    void listGrouped();

    std::shared_ptr<const Lineup> m_cards;
    std::shared_ptr<const Inspection> m_inspection;
    CellSet m_shape;
    bool m_onlyGroups = false;
    std::vector<CardIndex> m_grouped;
    std::vector<CardIndex> m_picked;
};

} // namespace bingo::ui
