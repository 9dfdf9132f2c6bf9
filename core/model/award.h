#pragma once

#include "core/model/money.h"

#include <variant>

namespace bingo {

/// A part of the takings, in its lowest terms.
class Share {
public:
    static constexpr std::int64_t finestPart = 10'000;

    /// Throws an Error for more than the whole, or for parts finer than hundredths of a per cent.
    Share(std::int64_t numerator, std::int64_t denominator);

    /// Reads "20", "12.5%" or "1/3". Nothing for any other text.
    [[nodiscard]] static std::optional<Share> parse(std::string_view text);

    [[nodiscard]] std::int64_t numerator() const { return m_numerator; }
    [[nodiscard]] std::int64_t denominator() const { return m_denominator; }
    [[nodiscard]] Money of(Money takings) const { return takings * m_numerator / m_denominator; }
    /// "12.5%", or "1/3" where no percentage is exact.
    [[nodiscard]] std::string text(char decimalPoint) const;

    bool operator==(const Share&) const = default;

private:
    std::int64_t m_numerator;
    std::int64_t m_denominator;
};

/// What is won: money, a thing, both or nothing.
struct Award {
    std::variant<std::monostate, Money, Share> money = {};
    std::string thing = {};

    [[nodiscard]] bool hasMoney() const { return !std::holds_alternative<std::monostate>(money); }
    [[nodiscard]] bool empty() const { return !hasMoney() && thing.empty(); }

    /// Throws an Error if the sum or the thing is out of bounds.
    void check() const;

    bool operator==(const Award&) const = default;
};

/// How a jackpot moves from night to night: up by the steps until it is won, and then back to its start.
struct Snowball {
    Money firstSum = 0;
    int firstCalls = 0;
    Money sumStep = 0;
    int callStep = 0;

    bool operator==(const Snowball&) const = default;
};

/// What a win within so many calls earns.
struct Bonus {
    /// 0 for no bonus.
    int calls = 0;
    Award award = {};
    /// A plain bonus comes on top of the prize's own award. A snowball takes its place, which makes that the
    /// consolation.
    std::optional<Snowball> snowball = std::nullopt;

    void check() const;

    bool operator==(const Bonus&) const = default;
};

} // namespace bingo
