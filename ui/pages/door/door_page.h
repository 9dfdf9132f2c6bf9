#pragma once

#include "core/door/sales.h"
#include "ui/document/context.h"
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
    DoorPage(const Context& context, DoorActions& actions, QWidget* parent = nullptr);

    /// Whether the night has prices or sales. One with neither shows this page only when it is asked for.
    [[nodiscard]] bool isInUse() const;

    [[nodiscard]] QWidget* sidePanel() const override;
    [[nodiscard]] QWidget* firstFocus() const override;
    [[nodiscard]] bool hasNarrowSide() const override { return true; }
    void revealCard(Place place) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void setUpTable();
    void refresh();
    void updateButtons();

    /// Nothing for one that was refunded, which cannot be changed.
    [[nodiscard]] std::optional<SaleIndex> selectedSale() const;

    Context m_context;
    SaleBar* m_bar;
    SalesModel* m_model;
    StripedTable* m_table;
    TonightPanel* m_tonight;
    QLabel* m_note;
    QPushButton* m_join;
    QPushButton* m_correct;
    QPushButton* m_refund;
    QPushButton* m_left;
};

} // namespace bingo::ui
