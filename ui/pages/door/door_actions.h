#pragma once

#include "core/door/sales.h"
#include "core/random/random.h"
#include "ui/document/context.h"

class QMenu;

namespace bingo::ui {

/// The commands for a night's books and money.
class DoorActions : public ActionGroup {
    Q_OBJECT

public:
    DoorActions(const Context& context, RandomSource random);

    void fillMenu(QMenu& menu) const;

    [[nodiscard]] QAction* addBooksAction() const { return m_addBooks; }
    [[nodiscard]] QAction* printAction() const { return m_print; }
    [[nodiscard]] QAction* pricesAction() const { return m_prices; }
    [[nodiscard]] QAction* advanceAction() const { return m_advance; }
    [[nodiscard]] QAction* treasurerAction() const { return m_treasurer; }

    void correct(SaleIndex sale);
    void refund(SaleIndex sale);
    void toggleLeft(SaleIndex sale);
    void joinRunningGame(SaleIndex sale);

    /// Gives a thing that several have won to one of them.
    void drawForPrize(GameIndex game);

signals:
    void printWanted(const bingo::IndexSet& cards);
    void doorWanted();

private:
    void makeBooks();
    void addBooks();
    void editPrices();
    void addAdvanceSales();

    /// `build` may throw an Error, which the user is told.
    bool perform(const QString& name, const std::function<Edit()>& build);

    [[nodiscard]] const Match& night() const { return document().match(); }

    RandomSource m_random;
    QAction* m_makeBooks;
    QAction* m_addBooks;
    QAction* m_print;
    QAction* m_prices;
    QAction* m_advance;
    QAction* m_treasurer;
};

} // namespace bingo::ui
