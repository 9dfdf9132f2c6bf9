#pragma once

#include "core/door/sales.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace bingo::ui {

class AmountField;

/// Puts right what was entered for a sale.
class CorrectSaleDialog : public QDialog {
    Q_OBJECT

public:
    CorrectSaleDialog(const Match& night, SaleIndex sale, QWidget* parent);

    /// Throws an Error for numbers that do not exist, and for text that is no amount.
    [[nodiscard]] Sale revised() const;

private:
    void followUnits();
    void showOutcome();

    Sale m_old;
    Tariff m_tariff;
    Stock m_stock;
    QLineEdit* m_buyer;
    QLineEdit* m_units;
    AmountField* m_paid;
    QComboBox* m_by;
    QLabel* m_outcome;
};

/// Takes back all or some of a sale's books or cards.
class RefundDialog : public QDialog {
    Q_OBJECT

public:
    RefundDialog(const Match& night, SaleIndex sale, QWidget* parent);

    /// These throw an Error for text that they cannot read.
    [[nodiscard]] IndexSet units() const;
    [[nodiscard]] Money amount() const;
    [[nodiscard]] Payment by() const;

private:
    void followUnits();

    Sale m_sold;
    Tariff m_tariff;
    Stock m_stock;
    QLineEdit* m_units;
    AmountField* m_amount;
    QComboBox* m_by;
};

} // namespace bingo::ui
