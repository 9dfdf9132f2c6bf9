#include "ui/document/money_words.h"

#include "core/night/words.h"
#include "ui/document/words.h"

#include <QLocale>

#include <algorithm>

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
    return toQString(words::amount(amount, currency));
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

Money MoneyWords::readAmount(const QString& text, const Currency& currency)
{
    if (const auto sum = parse(text, currency))
        return *sum;
    throw Error(tr("“%1” is not an amount. Write it like %2.")
                    .arg(Words::shortened(text), amount(1250, currency))
                    .toStdString());
}

Share MoneyWords::readShare(const QString& text)
{
    if (const auto share = Share::parse(text.toStdString()))
        return *share;
    throw Error(
        tr("“%1” is not a share of the takings. Write it like 20% or 1/3.").arg(Words::shortened(text)).toStdString());
}

QString MoneyWords::signIn(const QString& text)
{
    const auto* const sign = std::ranges::find(text, QChar::Symbol_Currency, [](QChar one) { return one.category(); });
    return sign == text.end() ? QString() : QString(*sign);
}

QStringList MoneyWords::payments()
{
    return {tr("Cash"), tr("Card"), tr("Other")};
}

QString MoneyWords::count(std::size_t units, const Stock& stock)
{
    return toQString(stock.count(units));
}

QString MoneyWords::units(const IndexSet& units, const Stock& stock)
{
    return Words::shortened(toQString(stock.name(units)), 40);
}

QString MoneyWords::sale(const Sale& sale, const Match& night)
{
    const QString sold = units(sale.units, Stock(night, sale.deck));
    return sale.buyer.empty() ? sold : tr("%1 to %2").arg(sold, Words::shortened(sale.buyer));
}

QString MoneyWords::prize(const Award& award, const Currency& currency)
{
    return Words::shortened(toQString(words::award(award, currency)), 80);
}

} // namespace bingo::ui
