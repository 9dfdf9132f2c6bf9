#include "core/audit/deck_check.h"

#include "core/audit/first_seen_table.h"
#include "core/io/calls_format.h"
#include "core/model/counts.h"
#include "core/platform/message.h"

#include <cmath>
#include <numeric>

namespace bingo {
namespace {

/// The Chernoff bound: `count` of `trials` at that `chance` is at most e to the minus this likely.
double surprise(double count, double trials, double chance)
{
    const auto term = [](double seen, double expected) { return seen > 0 ? seen * std::log(seen / expected) : 0; };
    return term(count, trials * chance) + term(trials - count, trials * (1 - chance));
}

} // namespace

DeckCheck checkDeck(std::span<const LabelledHand> cards, int highestBall)
{
    DeckCheck check;
    std::array<std::size_t, highestPossibleBall + 1> counts{};
    std::size_t hallCards = 0;
    FirstSeenTable faces(cards.size());
    for (std::uint32_t index = 0; index < cards.size(); ++index) {
        const Card& card = cards[index].hand.card;
        const std::uint32_t first = faces.findOrAdd(
            hashOfFace(card), index, [&](std::uint32_t earlier) { return cards[earlier].hand.card == card; });
        if (first != index)
            check.identical.push_back({index, first});
        for (const std::uint8_t number : card.numbers())
            ++counts[number];
        hallCards += card.isHallCard() ? 1 : 0;
    }

    // On hall cards a number competes only with those of its column.
    const bool isHall = hallCards * 2 > cards.size();
    const int rivals = isHall ? ballsInHallColumn : highestBall;
    const double threshold = std::log(highestBall * 1000.0);
    const auto trials = static_cast<double>(cards.size());
    for (int number = 1; number <= (isHall ? highestHallBall : highestBall) && !cards.empty(); ++number) {
        const auto* const first = counts.begin() + 1 + static_cast<std::ptrdiff_t>((number - 1) / rivals) * rivals;
        const double expected = static_cast<double>(std::accumulate(first, first + rivals, std::size_t{0})) / rivals;
        const auto count = static_cast<double>(counts[number]);
        if (expected >= trials || surprise(count, trials, expected / trials) < threshold)
            continue;
        if (counts[number] == 0)
            check.never.insert(Ball(number));
        else if (count > 1.25 * expected)
            check.tooOften.push_back({Ball(number), counts[number], expected});
    }
    return check;
}

std::vector<std::string> describe(const DeckCheck& check, std::span<const LabelledHand> cards)
{
    constexpr std::size_t mostNamed = 20;
    std::vector<std::string> findings;
    findings.reserve(check.tooOften.size() + mostNamed + 2);
    for (const auto& [ball, count, expected] : check.tooOften)
        findings.push_back(Message::tr("%1 is on %2 of %3, where about %4 would be usual", ball.number(),
                                       Message::number(count), counts::cards(cards.size()),
                                       Message::number(static_cast<std::size_t>(std::lround(expected)))));
    if (!check.never.empty())
        findings.push_back(Message::tr("no card has %1", writeCalls(check.never.balls())));
    for (const auto& [card, first] : std::span(check.identical).first(std::min(mostNamed, check.identical.size())))
        findings.push_back(Message::tr("card %1 has the same face as card %2", inQuotes(cards[card].label.text()),
                                       inQuotes(cards[first].label.text())));
    if (check.identical.size() > mostNamed)
        findings.push_back(
            Message::tr("%1 cards in all repeat an earlier face", Message::number(check.identical.size())));
    return findings;
}

} // namespace bingo
