#include "core/model/money.h"

#include "core/model/label.h"
#include "core/platform/error.h"
#include "core/platform/message.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <vector>

namespace bingo {
namespace {

constexpr std::string_view numerals = "0123456789";

/// Spaces and apostrophes only ever group digits.
std::string withoutSpacing(std::string text)
{
    for (const std::string_view mark : {" ", "'", "\u2019", "\u00a0", "\u202f"}) {
        for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at))
            text.erase(at, mark.size());
    }
    return text;
}

/// "1,250" and India's "1,00,000" lose their marks. Any other stays, and spoils the number.
std::string withoutGroups(std::string digits, char mark)
{
    for (std::size_t at = digits.rfind(mark), after = 3; at != std::string::npos && at > 0; at = digits.rfind(mark)) {
        const std::size_t following = digits.size() - at - 1;
        if (following != after && (after == 3 || following != after - 1))
            break;
        digits.erase(at, 1);
        after = following + 3;
    }
    return digits;
}

/// The ways to write a currency, each before any that is a part of it.
std::vector<std::string> namesOf(const std::string& symbol)
{
    const std::string sign = withoutSpacing(searchKey(symbol));
    if (sign == "€")
        return {"euros", "euro", "eur", sign};
    if (sign == "£")
        return {"pounds", "pound", "quid", "gbp", sign};
    if (sign == "$")
        return {"dollars", "dollar", "dólares", "pesos", sign};
    if (sign == "r$")
        return {"reais", "real", sign};
    return {sign};
}

std::string withoutCurrency(std::string number, const std::string& symbol)
{
    if (constexpr std::string_view cash = "cash"; number.ends_with(cash))
        number.erase(number.size() - cash.size());
    for (const std::string& name : namesOf(symbol)) {
        if (number.starts_with(name))
            return number.substr(name.size());
        if (number.ends_with(name))
            return number.substr(0, number.size() - name.size());
    }
    // The French write "15€50".
    if (const std::size_t sign = number.find("€");
        symbol == "€" && sign != std::string::npos && number.size() - sign == symbol.size() + 2)
        number.replace(sign, symbol.size(), 1, ',');
    return number;
}

/// "10,-" is a round ten.
std::string withoutDash(std::string number)
{
    for (const std::string_view ending : {",-", ".-", ",--", ".--", ",\u2013", ".\u2013"}) {
        if (number.ends_with(ending))
            number.erase(number.size() - ending.size());
    }
    return number;
}

} // namespace

void checkAmount(Money amount, Money least)
{
    if (amount < least || amount > mostMoney)
        throw Error(Message::tr("an amount is out of range"));
}

std::optional<Money> Currency::parse(std::string_view text) const
{
    const std::string number = withoutDash(withoutCurrency(withoutSpacing(searchKey(text)), symbol));

    // No group has fewer than three digits at the end, so there the other mark can only be a decimal point too.
    const std::size_t last = number.find_last_of(".,");
    const bool hasFraction = last != std::string::npos && (number[last] == decimalPoint || number.size() - last <= 3);
    const char point = hasFraction ? number[last] : decimalPoint;
    std::string fraction = hasFraction ? number.substr(last + 1) : "";
    const std::string whole = withoutGroups(hasFraction ? number.substr(0, last) : number, point == '.' ? ',' : '.');
    if (std::ssize(fraction) > digits || (whole.empty() && fraction.empty()))
        return std::nullopt;
    fraction.resize(digits, '0');

    const std::string units = whole + fraction;
    Money amount = 0;
    const bool isNumber = units.find_first_not_of(numerals) == std::string::npos &&
                          std::from_chars(units.data(), units.data() + units.size(), amount).ec == std::errc();
    return isNumber && amount <= mostMoney ? std::optional(amount) : std::nullopt;
}

std::string Currency::plain(Money amount) const
{
    const std::string units = fmt::format("{:0{}}", std::abs(amount), digits + 1);
    const std::string_view whole = std::string_view(units).substr(0, units.size() - digits);
    return fmt::format("{}{}{}{}", amount < 0 ? "-" : "", whole, digits > 0 ? "." : "", units.substr(whole.size()));
}

Money Rounding::partOf(Money sum, std::size_t winners) const
{
    const Money round = step * static_cast<Money>(winners);
    return winners <= 1 ? sum : (sum + (isUp ? round - 1 : 0)) / round * step;
}

} // namespace bingo
