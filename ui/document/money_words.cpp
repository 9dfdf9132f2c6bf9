#include "ui/document/money_words.h"

#include "core/io/book_ranges.h"
#include "core/night/prizes.h"
#include "ui/document/words.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace bingo::ui {

Currency MoneyWords::localCurrency()
{
    const QLocale locale;
    const auto digits =
        std::ranges::count_if(locale.toCurrencyString(0.0, "x"), [](QChar sign) { return sign.isDigit(); });
    return {locale.currencySymbol().toStdString(), std::clamp(static_cast<int>(digits) - 1, 0, 3),
            locale.decimalPoint() == "," ? ',' : '.'};
}

QString MoneyWords::amount(Money amount, const Currency& currency)
{
    const double units = static_cast<double>(std::abs(amount)) / std::pow(10, currency.digits);
    // Given no symbol, Qt would write the locale's own. Its minus is brackets in some.
    const QString text = currency.symbol.empty()
                             ? QLocale().toString(units, 'f', currency.digits)
                             : QLocale().toCurrencyString(units, toQString(currency.symbol), currency.digits);
    return amount < 0 ? u'−' + text : text;
}

std::optional<Money> MoneyWords::parse(QString text, Currency currency)
{
    const QLocale locale;
    currency.decimalPoint = localCurrency().decimalPoint;
    text.replace(locale.decimalPoint(), QChar(currency.decimalPoint));
    if (const QString group = locale.groupSeparator(); group != "." && group != ",")
        text.remove(group);
    text.removeIf([](QChar sign) { return sign.category() == QChar::Other_Format; });
    std::ranges::transform(text, text.begin(),
                           [](QChar sign) { return sign.isDigit() ? QChar(u'0' + sign.digitValue()) : sign; });
    return currency.parse(text.toStdString());
}

QStringList MoneyWords::payments()
{
    return {tr("Cash"), tr("Card"), tr("Other")};
}

QString MoneyWords::bookCount(std::size_t count)
{
    return tr("%Ln book(s)", nullptr, asCount(count));
}

QString MoneyWords::books(const IndexSet& books)
{
    return (books.size() == 1 ? tr("book %1") : tr("books %1")).arg(Words::shortened(writeBookRanges(books)));
}

QString MoneyWords::sale(const Sale& sale)
{
    return sale.buyer.empty() ? books(sale.books) : tr("%1 to %2").arg(books(sale.books), Words::shortened(sale.buyer));
}

QString MoneyWords::prize(const std::string& text, const Tariff& tariff)
{
    const Prize prize = Prize::in(text, tariff);
    if (prize.kind == Prize::Kind::Share)
        return tr("%1% of the takings").arg(QLocale().toString(static_cast<double>(prize.value) / 100));
    return prize.kind == Prize::Kind::Sum ? amount(prize.value, tariff.currency)
                                          : Words::shortened(toQString(text), 80);
}

} // namespace bingo::ui
