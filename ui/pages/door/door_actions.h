#pragma once

#include "core/door/sales.h"
#include "ui/pages/page.h"

namespace bingo::ui {

/// The commands for a night's sales and money.
class DoorActions : public ActionGroup {
    Q_OBJECT

public:
    explicit DoorActions(const PageContext& context);

    void addCommands(const CommandPlaces& places);

    [[nodiscard]] QAction* addBooksAction() const { return m_addBooks; }
    [[nodiscard]] QAction* printAction() const { return m_print; }
    [[nodiscard]] QAction* pricesAction() const { return m_prices; }
    [[nodiscard]] QAction* advanceAction() const { return m_advance; }
    [[nodiscard]] QAction* treasurerAction() const { return m_treasurer; }

    void correct(SaleIndex sale);
    void refund(SaleIndex sale);
    void toggleLeft(SaleIndex sale);
    void joinRunningGame(SaleIndex sale);

private:
    void makeBooks();
    void addBooks();
    void editPrices();
    void addAdvanceSales();

    /// `build` may throw an Error, which the user is told.
    bool perform(const QString& name, const std::function<Edit()>& build);

    [[nodiscard]] const Match& night() const { return document().match(); }

    Navigator& m_navigator;
    ExportActions& m_exports;
    RandomSource m_random;
    QAction* m_makeBooks;
    QAction* m_addBooks;
    QAction* m_print;
    QAction* m_prices;
    /// The same, as the way in for a night that has no door yet.
    QAction* m_sell;
    QAction* m_advance;
    QAction* m_treasurer;
};

} // namespace bingo::ui
