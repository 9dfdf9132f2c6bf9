#pragma once

#include "core/model/money.h"

#include <QLineEdit>

namespace bingo::ui {

/// A sum of money, typed and shown as the user's locale writes it.
class AmountField : public QLineEdit {
    Q_OBJECT

public:
    AmountField(const QString& name, Currency currency, QWidget* parent = nullptr);

    /// The number that it holds stays, and gets that currency's sign.
    void setCurrency(Currency currency);
    void setAmount(Money amount);

    /// 0 while it is empty. Throws an Error that quotes any text that is no amount.
    [[nodiscard]] Money amount() const;

private:
    void tidy();

    Currency m_currency;
};

} // namespace bingo::ui
