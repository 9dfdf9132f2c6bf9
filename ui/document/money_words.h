#pragma once

#include "core/model/match.h"

#include <QCoreApplication>
#include <QStringList>

namespace bingo::ui {

/// How the window writes money and books.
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

    /// "3 books".
    [[nodiscard]] static QString bookCount(std::size_t count);
    /// "book 4", "books 4-6, 9".
    [[nodiscard]] static QString books(const IndexSet& books);
    /// "books 4-6 to Table 9".
    [[nodiscard]] static QString sale(const Sale& sale);

    /// A prize as it is promised: "£15.00", "20% of the takings", "£10.00 + wine".
    [[nodiscard]] static QString prize(const Award& award, const Currency& currency);
};

} // namespace bingo::ui
