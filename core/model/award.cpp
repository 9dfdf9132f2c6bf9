#include "core/model/award.h"

#include "core/model/ball.h"
#include "core/model/label.h"
#include "core/platform/message.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace bingo {

Share::Share(std::int64_t numerator, std::int64_t denominator)
    : m_numerator(numerator)
    , m_denominator(denominator)
{
    if (numerator < 0 || numerator > denominator || denominator < 1 || denominator > finestPart)
        throw Error(Message::tr("a share lies between none and all of the takings"));
    const std::int64_t factor = std::gcd(numerator, denominator);
    m_numerator /= factor;
    m_denominator /= factor;
}

std::optional<Share> Share::parse(std::string_view text)
{
    const std::size_t stroke = text.find('/');
    const bool isFraction = stroke != std::string_view::npos;
    const Currency wholeNumber{.digits = 0};
    const Currency hundredths{.symbol = "%"};
    const auto numerator = isFraction ? wholeNumber.parse(text.substr(0, stroke)) : hundredths.parse(text);
    const auto denominator = isFraction ? wholeNumber.parse(text.substr(stroke + 1)) : finestPart;
    if (!numerator || !denominator || *numerator > *denominator || *denominator < 1 || *denominator > finestPart)
        return std::nullopt;
    return Share(*numerator, *denominator);
}

std::string Share::text(char decimalPoint) const
{
    if (finestPart % m_denominator != 0)
        return fmt::format("{}/{}", m_numerator, m_denominator);
    std::string percent = fmt::to_string(static_cast<double>(of(finestPart)) / 100);
    std::ranges::replace(percent, '.', decimalPoint);
    return percent + '%';
}

void Award::check() const
{
    checkShortText(thing, Message::mark("a prize"));
    if (const auto* sum = std::get_if<Money>(&money))
        checkAmount(*sum);
}

void Bonus::check() const
{
    const auto checkCallCount = [](int count) {
        if (count < 0 || count > highestPossibleBall)
            throw Error(Message::tr("a bonus names a call that no game can have"));
    };
    checkCallCount(calls);
    award.check();
    if (!snowball)
        return;
    if (!std::holds_alternative<Money>(award.money) || calls == 0 || snowball->firstCalls == 0)
        throw Error(Message::tr("a snowball needs a sum and a number of calls"));
    checkAmount(snowball->firstSum);
    checkAmount(snowball->sumStep);
    checkCallCount(snowball->firstCalls);
    checkCallCount(snowball->callStep);
}

} // namespace bingo
