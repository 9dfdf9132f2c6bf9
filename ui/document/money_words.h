#pragma once

#include "core/door/stock.h"

#include <QCoreApplication>
#include <QStringList>

namespace bingo::ui {

/// How the window writes money and sales.
class MoneyWords {
    Q_DECLARE_TR_FUNCTIONS(MoneyWords)

public:
    /// That of the user's locale.
    [[nodiscard]] static Currency localCurrency();

    /// In the night's currency, as the user's locale writes it.
    [[nodiscard]] static QString amount(Money amount, const Currency& currency);
    [[nodiscard]] static std::optional<Money> parse(QString text, Currency currency);

    /// These throw an Error that quotes the text, and says how to write it.
    [[nodiscard]] static Money readAmount(const QString& text, const Currency& currency);
    [[nodiscard]] static Share readShare(const QString& text);

    /// The first sign of a currency in the text; empty if it has none.
    [[nodiscard]] static QString signIn(const QString& text);

    /// In the order of Payment.
    [[nodiscard]] static QStringList payments();
    [[nodiscard]] static QString payment(Payment by) { return payments().at(static_cast<int>(by)); }

    /// "3 books", "1 card".
    [[nodiscard]] static QString count(std::size_t units, const Stock& stock);
    /// "book 4", "cards 4-6, 9".
    [[nodiscard]] static QString units(const IndexSet& units, const Stock& stock);
    /// "books 4-6 to Table 9".
    [[nodiscard]] static QString sale(const Sale& sale, const Match& night);

    /// A prize as it is promised: "£15.00", "20% of the takings", "£10.00 + wine".
    [[nodiscard]] static QString prize(const Award& award, const Currency& currency);
};

} // namespace bingo::ui
