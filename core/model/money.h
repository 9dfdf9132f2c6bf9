#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace bingo {

/// In the currency's smallest unit.
using Money = std::int64_t;

/// Of one amount. Sums of them, and shares of those, stay far from overflow.
inline constexpr Money mostMoney = 99'999'999'999;

/// Throws an Error unless the amount lies between `least` and that.
void checkAmount(Money amount, Money least = 0);

struct Currency {
    std::string symbol = {};
    /// How many stand after the decimal point.
    int digits = 2;
    /// As the organiser writes it, which decides what "1.500" is.
    char decimalPoint = '.';

    /// Reads "£1,250.50", "5,5 €" or "7". Nothing for any other text, such as another currency's.
    [[nodiscard]] std::optional<Money> parse(std::string_view text) const;

    /// "-1250.50", for another program to read.
    [[nodiscard]] std::string plain(Money amount) const;

    bool operator==(const Currency&) const = default;
};

/// How a sum that does not share evenly is made payable.
struct Rounding {
    Money step = 1;
    bool isUp = true;

    /// What each gets. All get the same, and one alone gets the sum as it is.
    [[nodiscard]] Money partOf(Money sum, std::size_t winners) const;

    bool operator==(const Rounding&) const = default;
};

} // namespace bingo
