#include "core/report/money_report.h"

#include "core/door/balance.h"
#include "core/io/book_ranges.h"
#include "core/model/counts.h"
#include "core/model/game_number.h"
#include "core/platform/message.h"
#include "core/play/claims.h"
#include "core/report/history.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace bingo::report {
namespace {

using MoneyText = decltype(Diary::money);

/// A table of items and their amounts.
class Sums {
public:
    explicit Sums(const MoneyText& money)
        : m_money(money)
    {
    }

    void add(std::string item, Money amount) { m_rows.push_back({std::move(item), Amount{m_money(amount)}}); }
    void addIfAny(std::string item, Money amount)
    {
        if (amount != 0)
            add(std::move(item), amount);
    }
    void addTotal(std::string item, Money amount)
    {
        m_totals.push_back(m_rows.size());
        add(std::move(item), amount);
    }

    [[nodiscard]] Table table() const
    {
        Table table = tableOf({Message::tr("Item"), Message::tr("Amount")}, m_rows);
        table.totals = m_totals;
        return table;
    }

private:
    const MoneyText& m_money;
    std::vector<Row> m_rows;
    std::vector<std::size_t> m_totals;
};

/// `kinds` are for cash, card and other.
std::string wordsFor(Payment by, const std::array<std::string_view, 3>& kinds)
{
    return Message::tr(kinds.at(static_cast<std::size_t>(by)));
}

std::string wordFor(Payment by)
{
    return wordsFor(by, {Message::mark("cash"), Message::mark("card"), Message::mark("other")});
}

Table summaryOf(const Match& match, const Balance& balance, const MoneyText& money)
{
    Sums sums(money);
    for (const Payment by : allPayments)
        sums.addIfAny(wordsFor(by, {Message::mark("Books paid for in cash"), Message::mark("Books paid for by card"),
                                    Message::mark("Books paid for in other ways")}),
                      balance.flows.of(Flow::Sale, by));
    for (const Payment by : allPayments)
        sums.addIfAny(wordsFor(by, {Message::mark("Refunds in cash"), Message::mark("Refunds by card"),
                                    Message::mark("Refunds in other ways")}),
                      balance.flows.of(Flow::Refund, by));
    sums.addTotal(Message::tr("Takings, from %1", counts::books(balance.booksSold)), balance.flows.takings());
    for (const Extra& extra : match.accounts().extras)
        sums.add(Message::tr(extra.amount < 0 ? Message::mark("Cost: %1 (%2)") : Message::mark("Income: %1 (%2)"),
                             extra.what, wordFor(extra.by)),
                 extra.amount);
    sums.add(Message::tr("Prizes paid"), -balance.paidOut);
    sums.addIfAny(Message::tr("Prizes still to be won"), -balance.toBeWon);
    sums.addTotal(Message::tr("Raised"), balance.raised());
    return sums.table();
}

Table tinOf(const Balance& balance, const MoneyText& money)
{
    Sums sums(money);
    sums.addIfAny(Message::tr("Change at the start"), balance.openingCash);
    sums.add(Message::tr("Books"), balance.flows.of(Flow::Sale, Payment::Cash));
    sums.addIfAny(Message::tr("Refunds"), balance.flows.of(Flow::Refund, Payment::Cash));
    sums.addIfAny(Message::tr("Other income"), balance.flows.of(Flow::Income, Payment::Cash));
    sums.addIfAny(Message::tr("Costs"), balance.flows.of(Flow::Cost, Payment::Cash));
    sums.add(Message::tr("Prizes paid"), -balance.paidOut);
    sums.addTotal(Message::tr("Should be in the tin"), balance.cashInTin());
    return sums.table();
}

std::string winnerOf(const Payout& payout, const Match& match)
{
    return knownAs(payout.claim, match.deckOf(payout.game)).text();
}

/// Each game keeps the rule that it began under.
std::string rulesOfRounding(const Match& match, std::span<const Payout> payouts, const MoneyText& money)
{
    std::vector<std::string> rules;
    for (const Payout& payout : payouts) {
        const Rounding rounding = termsOf(match, payout.game).rounding;
        const std::string rule = Message::tr(rounding.isUp ? Message::mark("up to a multiple of %1")
                                                           : Message::mark("down to a multiple of %1"),
                                             money(rounding.step));
        if (payout.amount && payout.among > 1 && std::ranges::count(rules, rule) == 0)
            rules.push_back(rule);
    }
    return rules.empty()
               ? Message::tr("No sum has been shared.")
               : Message::tr("A shared sum is split evenly among the winning cards, and each part is rounded %1.",
                             fmt::to_string(fmt::join(rules, ", " + Message::tr("and in later games") + ' ')));
}

/// Of a prize that is a share, what it is a share of.
std::string basisOf(const Payout& payout, const Match& match, const MoneyText& money)
{
    const Prize prize = Prize::in(match.game(payout.game).details.prize, match.accounts().tariff);
    if (payout.isBonus || prize.kind != Prize::Kind::Share)
        return {};
    std::string percent = fmt::to_string(static_cast<double>(prize.value) / 100);
    std::ranges::replace(percent, '.', match.accounts().tariff.currency.decimalPoint);
    return Message::tr("%1% of %2", percent, money(termsOf(match, payout.game).takings)) +
           (payout.among > 1 ? ". " : "");
}

std::string remarkOnPayout(const Payout& payout)
{
    std::string remark = payout.isBonus ? Message::tr("Bonus") : "";
    if (payout.among > 1)
        remark += (payout.isBonus ? ". " : "") +
                  Message::tr(payout.wasDrawn ? Message::mark("Drawn among %1") : Message::mark("Shared by %1"),
                              payout.among);
    return remark;
}

Section payoutsOf(const Match& match, const Balance& balance, const MoneyText& money)
{
    const std::vector<GameNumber> numbers = gameNumbersOf(match);
    std::vector<Row> rows;
    rows.reserve(balance.payouts.size());
    for (const Payout& payout : balance.payouts)
        rows.push_back({numbers[payout.game].text(), winnerOf(payout, match),
                        std::string(holderOf(payout.claim, match, payout.game)),
                        basisOf(payout, match, money) + remarkOnPayout(payout),
                        payout.amount ? Field(Amount{money(*payout.amount)}) : payout.thing});
    Section section{
        .heading = Message::tr("Payouts"),
        .paragraphs = {rows.empty() ? Message::tr("None yet.") : rulesOfRounding(match, balance.payouts, money)},
        .table = tableOf({Message::tr("Game"), Message::tr("Winner"), Message::tr("Holder"), Message::tr("Note"),
                          Message::tr("Prize")},
                         std::move(rows))};
    section.table.isSigned = true;
    return section;
}

Table ledgerOf(const Diary& diary)
{
    std::vector<Row> rows;
    for (const LogEntry& entry : diary.log) {
        for (const Posting& posting : entry.postings)
            rows.push_back({diary.time ? diary.time(entry.time) : "", entry.text, wordFor(posting.by),
                            Amount{diary.money(posting.amount)}});
    }
    return tableOf({Message::tr("Time"), Message::tr("What was done"), Message::tr("By"), Message::tr("Amount")},
                   std::move(rows));
}

void addMoneyRecords(const Match& match, const RowSink& add)
{
    const Accounts& accounts = match.accounts();
    const auto record = [&](std::string_view kind, std::string_view name, std::string books, std::string game,
                            Payment by, Money amount, std::string note = {}) {
        add({std::string(kind), std::string(name), std::move(books), std::move(game), std::string(nameOf(by)),
             Amount{accounts.tariff.currency.plain(amount)}, std::move(note)});
    };
    // A spreadsheet would take a bare "3-4" for a date.
    const auto books = [](const Sale& sale) {
        return Message::tr(sale.books.size() == 1 ? Message::mark("Book %1") : Message::mark("Books %1"),
                           writeBookRanges(sale.books));
    };

    add({"kind", "name", "books", "game", "by", "amount", "note"});
    for (const Sale& sale : accounts.sales) {
        record("sale", sale.buyer, books(sale), {}, sale.by, sale.paid);
        if (sale.standing == Sale::Standing::Refunded)
            record("refund", sale.buyer, books(sale), {}, sale.refundBy, -sale.refund);
    }
    for (const Extra& extra : accounts.extras)
        record(extra.amount < 0 ? "cost" : "income", extra.what, {}, {}, extra.by, extra.amount);
    const Balance balance(match);
    const std::vector<GameNumber> numbers = gameNumbersOf(match);
    for (const Payout& payout : balance.payouts)
        record("prize", holderOf(payout.claim, match, payout.game), winnerOf(payout, match),
               numbers[payout.game].text(), Payment::Cash, -payout.amount.value_or(0),
               payout.amount ? remarkOnPayout(payout) : payout.thing);
    if (balance.toBeWon > 0)
        record("still to be won", {}, {}, {}, Payment::Cash, -balance.toBeWon);
}

} // namespace

Treasury::Treasury(const Match& match, const Diary& diary)
{
    const MoneyText& money = diary.money;
    const Balance balance(match);
    report = {Message::tr("Treasurer's report"),
              {{.heading = Message::tr("What the night raised"), .table = summaryOf(match, balance, money)},
               {.heading = Message::tr("Cash"), .table = tinOf(balance, money)},
               payoutsOf(match, balance, money)},
              [match](const RowSink& add, const Task&) { addMoneyRecords(match, add); },
              match.notes().event.logo};
    firstExtra = summary().totals.front() + 1;
    if (const auto period = periodOfPlay(diary.log); period && diary.date)
        report.sections.front().paragraphs = {diary.date(period->start)};
    if (Table ledger = ledgerOf(diary); ledger.rowCount > 0)
        report.sections.push_back({.heading = Message::tr("Ledger"), .table = std::move(ledger)});
}

std::string moneyJson(const Match& match)
{
    using Json = nlohmann::ordered_json;
    const Balance balance(match);
    const auto byPayment = [&balance](Flow flow, int sign) {
        Json sums;
        for (const Payment by : allPayments)
            sums[std::string(nameOf(by))] = sign * balance.flows.of(flow, by);
        return sums;
    };
    Json payouts = Json::array();
    for (const Payout& payout : balance.payouts)
        payouts.push_back({{"game", payout.game + 1},
                           {"winner", winnerOf(payout, match)},
                           {"holder", holderOf(payout.claim, match, payout.game)},
                           {"amount", payout.amount.value_or(0)},
                           {"thing", payout.amount ? Json() : Json(payout.thing)},
                           {"winners", payout.among},
                           {"bonus", payout.isBonus}});
    return Json{{"takings", balance.flows.takings()},
                {"prizes", balance.prizes()},
                {"raised", balance.raised()},
                {"payouts", payouts},
                {"books_sold", balance.booksSold},
                {"sales", byPayment(Flow::Sale, 1)},
                {"refunds", byPayment(Flow::Refund, -1)},
                {"other_income", balance.flows.of(Flow::Income)},
                {"costs", -balance.flows.of(Flow::Cost)},
                {"prizes_to_be_won", balance.toBeWon},
                {"opening_cash", balance.openingCash},
                {"cash_in_tin", balance.cashInTin()},
                {"currency", match.accounts().tariff.currency.symbol},
                {"digits", match.accounts().tariff.currency.digits}}
               .dump() +
           '\n';
}

} // namespace bingo::report
