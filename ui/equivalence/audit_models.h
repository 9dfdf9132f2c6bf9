#pragma once

#include "core/audit/shared_ways.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/lazy_list_model.h"

namespace bingo::ui {

/// The groups of equivalent cards, and after them the ways that other cards share.
class GroupsModel : public LazyListModel {
    Q_OBJECT

public:
    struct Group {
        std::span<const Place> cards;
        /// Nothing for cards that are equivalent.
        std::optional<NumberSet> sharedWay;
    };

    using LazyListModel::LazyListModel;

    /// May be null.
    void setAudit(std::shared_ptr<const Audit> audit);

    /// Valid until the next audit.
    [[nodiscard]] Group groupAt(std::size_t row) const;
    [[nodiscard]] QString sentenceFor(std::size_t row) const;

    /// The first row that holds the card.
    [[nodiscard]] std::optional<std::size_t> rowOf(Place place) const;

protected:
    [[nodiscard]] std::size_t sourceSize() const override;
    [[nodiscard]] QVariant rowData(std::size_t row, int role) const override;

private:
    std::shared_ptr<const Audit> m_audit;
};

/// Cards with the cells that count lit: those of one group, or else all of them.
class AuditedCardsModel : public LazyListModel {
    Q_OBJECT

public:
    using LazyListModel::LazyListModel;

    void setCards(std::shared_ptr<const Audit> audit, std::optional<GroupsModel::Group> group);
    [[nodiscard]] Place placeAt(std::size_t row) const;

    /// -1 if the card is not shown.
    [[nodiscard]] int rowOf(Place place) const;

protected:
    [[nodiscard]] std::size_t sourceSize() const override;
    [[nodiscard]] QVariant rowData(std::size_t row, int role) const override;

private:
    std::shared_ptr<const Audit> m_audit;
    std::optional<GroupsModel::Group> m_group;
};

[[nodiscard]] Headline headlineOf(const Audit& audit);

/// The cells to light to show a goal: a pattern's one way, or none where there are many shapes.
[[nodiscard]] CellSet cellsToLight(const Goal& goal);

} // namespace bingo::ui
