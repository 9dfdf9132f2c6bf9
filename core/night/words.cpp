#include "core/night/words.h"

#include "core/night/prizes.h"
#include "core/platform/message.h"
#include "core/text/unicode.h"

namespace bingo::words {

namespace {

std::string withHolder(const std::string& cards, std::string_view holder)
{
    return holder.empty() ? cards : cards + " (" + unicode::isolated(holder) + ')';
}

} // namespace

std::string goal(const Goal& goal)
{
    const auto* pattern = std::get_if<Pattern>(&goal);
    if (pattern == nullptr)
        return Message::tr("Highest score");
    return pattern->title().empty() ? Message::tr("Custom pattern") : libraryWords(pattern->title());
}

std::string ball(Ball ball, const Cage& cage)
{
    if (const Item* item = cage.format.item(ball))
        return unicode::isolated(item->text);
    const std::string letter = cage.letterOf(ball);
    return (letter.empty() ? "" : letter + "\u00a0") + std::to_string(ball.number());
}

std::string page(std::uint32_t page)
{
    constexpr std::array titles{Message::mark("Page %1 (blue)"),   Message::mark("Page %1 (green)"),
                                Message::mark("Page %1 (orange)"), Message::mark("Page %1 (purple)"),
                                Message::mark("Page %1 (red)"),    Message::mark("Page %1 (teal)"),
                                Message::mark("Page %1 (brown)"),  Message::mark("Page %1 (pink)"),
                                Message::mark("Page %1 (gold)"),   Message::mark("Page %1 (grey)")};
    return Message::tr(titles.at(page % titles.size()), page + 1);
}

std::string card(const Deck& deck, CardIndex card)
{
    const Label label = deck.knownAs(card);
    const std::size_t namesake = deck.namesakeNumber(card);
    const std::string name = withHolder(unicode::isolated(label.text()), namesake == 0 ? "" : std::to_string(namesake));
    return label.isSerial() ? Message::tr("Card %1", name) : name;
}

std::string cards(std::span<const CardIndex> cards, const Match& match, PrizeIndex game)
{
    constexpr std::size_t mostNamed = 4;
    const Deck& deck = match.deckOf(game);
    const bool areNumbered =
        cards.size() > 1 && std::ranges::all_of(cards, [&deck](CardIndex one) { return deck.knownAs(one).isSerial(); });
    std::vector<std::string> names;
    for (const CardIndex one : cards)
        names.push_back(areNumbered ? deck.label(one).text() : card(deck, one));
    const std::string named = list(std::move(names), mostNamed);
    return withHolder(areNumbered ? Message::tr("Cards %1", named) : named, holderOf(cards.front(), match, game));
}

std::string claimant(const Claimant& claimant, const Match& match, PrizeIndex game)
{
    const auto* one = std::get_if<CardIndex>(&claimant);
    return one != nullptr ? cards({one, 1}, match, game) : unicode::isolated(std::get<Label>(claimant).text());
}

std::string decision(const Claim& claim, const Match& match, PrizeIndex game)
{
    const auto* one = std::get_if<CardIndex>(&claim.claimant);
    const std::string text = Message::tr(
        claim.accepted ? Message::mark("%1: accepted on call %2") : Message::mark("%1: rejected on call %2"),
        one != nullptr ? card(match.deckOf(game), *one) : unicode::isolated(std::get<Label>(claim.claimant).text()),
        claim.call);
    return withHolder(text, claim.ball ? match.cageOf(game).name(*claim.ball) : "");
}

std::string list(std::vector<std::string> items, std::size_t most)
{
    if (const std::size_t total = items.size(); total > most) {
        items.resize(most);
        items.push_back(Message::tr("%1 more", Message::number(total - most)));
    }
    if (items.size() < 2)
        return items.empty() ? std::string() : items.front();
    const std::string last = items.back();
    items.pop_back();
    return Message::tr("%1 and %2", joined(items, ", "), last);
}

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
