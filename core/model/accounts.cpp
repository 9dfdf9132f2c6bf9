#include "core/model/accounts.h"

#include "core/model/counts.h"
#include "core/model/limits.h"
#include "core/platform/message.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace bingo {
namespace {

constexpr std::array allFlows{Flow::Sale, Flow::Refund, Flow::Income, Flow::Cost, Flow::Prize};

} // namespace

Money Tariff::priceOf(std::size_t books) const
{
    std::vector<Money> cheapest{0};
    while (cheapest.size() <= books) {
        Money price = cheapest.back() + book;
        for (const Bundle& bundle : bundles) {
            if (bundle.books <= cheapest.size())
                price = std::min(price, cheapest[cheapest.size() - bundle.books] + bundle.price);
        }
        cheapest.push_back(price);
    }
    return cheapest.back();
}

void Accounts::check() const
{
    constexpr std::size_t mostLines = 5'000;
    if (sales.size() > mostLines || extras.size() > mostLines)
        throw Error(Message::tr("a night can have at most 5,000 sales, and as many other amounts"));
    const auto& [symbol, digits, point] = tariff.currency;
    checkShortText(symbol, Message::mark("a currency"));
    if (digits < 0 || digits > 3 || (point != '.' && point != ','))
        throw Error(Message::tr("that is no way to write money"));
    checkAmount(tariff.book);
    checkAmount(tariff.openingCash);
    checkAmount(counted.value_or(0));
    checkAmount(tariff.rounding.step, 1);
    for (const Bundle& bundle : tariff.bundles) {
        checkAmount(bundle.price);
        if (bundle.books < 2)
            throw Error(Message::tr("a bundle has at least two books"));
    }
    for (const Sale& sale : sales) {
        checkShortText(sale.buyer, Message::mark("a name"));
        checkAmount(sale.paid);
        checkAmount(sale.refund);
        if (sale.units.empty() || sale.units.bound() > limits::cardsInDeck)
            throw Error(Message::tr("a sale needs books or cards"));
        if (sale.refund > sale.paid)
            throw Error(Message::tr("a refund cannot be more than was paid"));
    }
    for (const Extra& extra : extras) {
        checkShortText(extra.what, Message::mark("a description"));
        checkAmount(std::abs(extra.amount), 1);
    }
}

Flows::Flows(const Accounts& accounts, const Payouts& payouts)
{
    for (const auto& [id, payout] : payouts)
        add({Flow::Prize, Payment::Cash, -payout.amount});
    for (const Sale& sale : accounts.sales) {
        add({Flow::Sale, sale.by, sale.paid});
        add({Flow::Refund, sale.refundBy, -sale.refund});
    }
    for (const Extra& extra : accounts.extras)
        add({extra.amount < 0 ? Flow::Cost : Flow::Income, extra.by, extra.amount});
}

void Flows::add(const Posting& posting)
{
    m_sums[static_cast<std::size_t>(posting.flow)][static_cast<std::size_t>(posting.by)] += posting.amount;
}

Money Flows::of(Flow flow, Payment by) const
{
    return m_sums[static_cast<std::size_t>(flow)][static_cast<std::size_t>(by)];
}

Money Flows::of(Flow flow) const
{
    const auto& sums = m_sums[static_cast<std::size_t>(flow)];
    return std::reduce(sums.begin(), sums.end());
}

Money Flows::of(Payment by) const
{
    return std::transform_reduce(allFlows.begin(), allFlows.end(), Money{0}, std::plus(),
                                 [&](Flow flow) { return of(flow, by); });
}

std::vector<Posting> Flows::since(const Flows& before) const
{
    std::vector<Posting> postings;
    for (const Flow flow : allFlows) {
        for (const Payment by : allPayments) {
            if (const Money change = of(flow, by) - before.of(flow, by); change != 0)
                postings.push_back({flow, by, change});
        }
    }
    return postings;
}

} // namespace bingo
