#include "core/night/words.h"

#include "core/night/prizes.h"
#include "core/platform/message.h"

namespace bingo::words {

std::string amount(Money amount, const Currency& currency)
{
    return Message::amount(currency.plain(amount), currency.symbol);
}

std::string award(const Award& award, const Currency& currency)
{
    std::string money;
    if (const auto* sum = std::get_if<Money>(&award.money))
        money = amount(*sum, currency);
    else if (const auto* share = std::get_if<Share>(&award.money))
        money = Message::tr("%1 of the takings", share->text(currency.decimalPoint));
    return joined({money, award.thing}, " + ");
}

std::string bonus(const Bonus& bonus, const Currency& currency)
{
    if (bonus.calls == 0)
        return {};
    const std::string terms =
        bonus.snowball ? Message::counted("Snowball within %Ln call", "Snowball within %Ln calls", bonus.calls)
                       : Message::counted("Bonus within %Ln call", "Bonus within %Ln calls", bonus.calls);
    return bonus.award.empty() ? terms : Message::tr("%1: %2", terms, award(bonus.award, currency));
}

std::string worth(const Award& award, const Match& match, PrizeIndex game)
{
    const auto sum = sumOf(award, match, game);
    return joined({sum ? amount(*sum, match.accounts().tariff.currency) : "", award.thing}, " + ");
}

std::string payout(const Payout& payout, const Currency& currency)
{
    return joined({payout.amount > 0 ? amount(payout.amount, currency) : "", payout.thing}, " + ");
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator)
{
    std::string text;
    for (const std::string& part : parts)
        text.append(text.empty() || part.empty() ? "" : separator).append(part);
    return text;
}

} // namespace bingo::words
