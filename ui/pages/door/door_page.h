#pragma once

#include "core/door/sales.h"
#include "ui/pages/page.h"

class QLabel;
class QPushButton;

namespace bingo::ui {

class DoorActions;
class SaleBar;
class SalesModel;
class StripedTable;
class TonightPanel;

/// Where a night's books are sold, and its sales are listed and put right.
class DoorPage : public Page {
    Q_OBJECT

public:
    explicit DoorPage(const PageContext& context, QWidget* parent = nullptr);

    void addCommands(const CommandPlaces& places) override;
    /// Whether the night has prices or sales.
    [[nodiscard]] bool isInUse() const override;
    [[nodiscard]] bool comesFirst() const override;
    [[nodiscard]] QWidget* sidePanel() const override;
    [[nodiscard]] QWidget* firstFocus() const override;
    [[nodiscard]] bool hasNarrowSide() const override { return true; }
    void revealCard(Place place) override;
    void revealTakings() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void setUpTable();
    void refresh();
    void updateButtons();
    void showCodes(std::optional<SaleIndex> index);

    /// Nothing for one that was refunded, which cannot be changed.
    [[nodiscard]] std::optional<SaleIndex> selectedSale() const;

    Context m_context;
    DoorActions* m_actions;
    SaleBar* m_bar;
    SalesModel* m_model;
    StripedTable* m_table;
    TonightPanel* m_tonight;
    QLabel* m_codes;
    QLabel* m_note;
    QPushButton* m_join;
    QPushButton* m_correct;
    QPushButton* m_refund;
    QPushButton* m_left;
};

} // namespace bingo::ui
