#include "core/store/account_rows.h"

#include "core/io/text_scanning.h"
#include "core/model/limits.h"
#include "core/platform/message.h"

#include <fmt/core.h>

#include <algorithm>

namespace bingo::rows {
namespace {

/// In the order of Sale::Standing.
constexpr auto standingNames = std::to_array<std::string_view>({"playing", "left", "refunded"});
/// Of all sales together.
constexpr Money mostTakings = 5'000 * mostMoney;

std::string textOfBundles(std::span<const Bundle> bundles)
{
    std::string text;
    for (const auto& [books, price] : bundles)
        text += fmt::format("{} {}\n", books, price);
    return text;
}

std::vector<Bundle> takeBundles(Fields& fields)
{
    std::vector<Bundle> bundles;
    const std::string text = fields.text();
    for (std::string_view rest = text; !rest.empty();) {
        const std::uint64_t books = parseWhole(takeUntil(rest, ' ')).value_or(0);
        const std::uint64_t price = parseWhole(takeUntil(rest, '\n')).value_or(mostMoney + 1);
        Fields::require(books <= Binding::mostBooks);
        bundles.push_back({static_cast<std::uint32_t>(books), static_cast<Money>(price)});
    }
    return bundles;
}

Rounding takeRounding(Fields& fields)
{
    return {fields.number(1, mostMoney), fields.flag()};
}

Tariff takeTariff(Fields& fields)
{
    std::ignore = fields.number();
    const Accounts alone{{Currency{fields.text(), fields.number<int>(0, 3), fields.flag() ? ',' : '.'}, fields.number(),
                          takeBundles(fields), takeRounding(fields), fields.number()}};
    alone.check();
    return alone.tariff;
}

Sale takeSale(Fields& fields)
{
    std::ignore = fields.number();
    const Sale sale{fields.text(),
                    fields.indexSet(),
                    fields.number(),
                    fields.oneOf<Payment>(paymentNames),
                    std::chrono::sys_seconds(fields.number<std::chrono::seconds>(0, Fields::year9000 / 1000)),
                    fields.oneOf<Sale::Standing>(standingNames),
                    fields.number(),
                    fields.oneOf<Payment>(paymentNames),
                    fields.skipNull() ? 0 : fields.number<DeckIndex>()};
    Accounts{.sales = {sale}}.check();
    return sale;
}

Extra takeExtra(Fields& fields)
{
    std::ignore = fields.number();
    const Extra extra{fields.text(), fields.number(-mostMoney, mostMoney), fields.oneOf<Payment>(paymentNames)};
    Accounts{.extras = {extra}}.check();
    return extra;
}

} // namespace

void writeAccounts(RowWriter& rows, const Accounts& accounts)
{
    for (const Table table : {Table::Tariff, Table::Sales, Table::Extras, Table::Terms, Table::Draws})
        rows.remove(table, "TRUE");
    const auto& [currency, book, bundles, rounding, openingCash] = accounts.tariff;
    rows.insert(Table::Tariff, 1, currency.symbol, currency.digits, currency.decimalPoint == ',', book,
                textOfBundles(bundles), rounding.step, rounding.isUp, openingCash, accounts.counted);
    for (int id = 0; const Sale& sale : accounts.sales)
        rows.insert(Table::Sales, ++id, sale.buyer, sale.units, sale.paid, nameOf(sale.by),
                    sale.time.time_since_epoch().count(), standingNames[static_cast<std::size_t>(sale.standing)],
                    sale.refund, nameOf(sale.refundBy), sale.deck);
    for (int id = 0; const Extra& extra : accounts.extras)
        rows.insert(Table::Extras, ++id, extra.what, extra.amount, nameOf(extra.by));
    for (const auto& [game, terms] : accounts.fixedTerms)
        rows.insert(Table::Terms, game, terms.takings, terms.rounding.step, terms.rounding.isUp);
    for (const auto& [game, draw] : accounts.draws)
        rows.insert(Table::Draws, game, draw.card, draw.among);
}

Accounts readAccounts(RowReader& rows)
{
    Accounts accounts;
    if (!rows.read(Table::Tariff, [&](Fields& fields) {
            accounts.tariff = takeTariff(fields);
            if (!fields.skipNull())
                accounts.counted = fields.number(0, mostMoney);
        }))
        rows.noteDamage(Message::tr("its prices are lost"));
    if (!rows.read(Table::Sales, [&](Fields& fields) { accounts.sales.push_back(takeSale(fields)); }))
        rows.noteDamage(Message::tr("sales may be missing"));
    if (!rows.read(Table::Extras, [&](Fields& fields) { accounts.extras.push_back(takeExtra(fields)); }))
        rows.noteDamage(Message::tr("other income or costs may be missing"));

    bool isWhole = rows.read(Table::Terms, [&](Fields& fields) {
        const auto game = fields.number<PrizeId>();
        accounts.fixedTerms[game] = {fields.number(0, mostTakings), takeRounding(fields)};
    });
    isWhole &= rows.read(Table::Draws, [&](Fields& fields) {
        const auto game = fields.number<PrizeId>();
        accounts.draws[game] = {fields.number<CardIndex>(0, limits::cardsInDeck), fields.number<std::size_t>()};
    });
    if (!isWhole)
        rows.noteDamage(Message::tr("prizes may not be as they were paid"));
    return accounts;
}

void writePayout(RowWriter& rows, PayoutId id, const std::optional<Payout>& payout)
{
    rows.remove(Table::Payouts, fmt::format("id = {}", id));
    if (payout)
        rows.insert(Table::Payouts, id, payout->prize, payout->claimant, payout->winner.text(), payout->isBonus,
                    payout->among, payout->amount, payout->thing);
}

void readPayouts(RowReader& rows, Match& match)
{
    if (!rows.read(Table::Payouts, [&match](Fields& fields) {
            const auto id = fields.number<PayoutId>(1);
            const auto prize = fields.number<PrizeId>(1);
            const Claimant claimant = fields.claimant();
            Payout payout{prize, claimant, Label(fields.text())};
            payout.isBonus = fields.flag();
            payout.among = fields.number<std::size_t>(1);
            payout.amount = fields.number(0, mostTakings);
            payout.thing = fields.text();
            checkShortText(payout.thing);
            match.setPayout(id, std::move(payout));
        }))
        rows.noteDamage(Message::tr("payouts may be missing"));
}

void appendPostings(RowWriter& rows, std::int64_t logId, std::span<const Posting> postings)
{
    for (const auto& [flow, by, amount] : postings)
        rows.insert(Table::Ledger, logId, flowNames[static_cast<std::size_t>(flow)], nameOf(by), amount);
}

std::map<std::size_t, std::vector<Posting>> readPostings(RowReader& rows)
{
    std::map<std::size_t, std::vector<Posting>> ledger;
    if (!rows.read(Table::Ledger, [&ledger](Fields& fields) {
            const auto entry = fields.number<std::size_t>();
            ledger[entry].push_back({fields.oneOf<Flow>(flowNames), fields.oneOf<Payment>(paymentNames),
                                     fields.number(-mostTakings, mostTakings)});
        }))
        rows.noteDamage(Message::tr("part of the ledger is lost"));
    for (auto& [entry, postings] : ledger)
        std::ranges::sort(postings, {}, [](const Posting& posting) { return std::pair(posting.flow, posting.by); });
    return ledger;
}

} // namespace bingo::rows
