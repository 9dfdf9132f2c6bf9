#include "core/report/money_report.h"

#include "core/door/balance.h"
#include "core/door/stock.h"
#include "core/model/game_number.h"
#include "core/night/words.h"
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
    const Stock stock(match);
    const std::array ofBooks{Message::mark("Books paid for in cash"), Message::mark("Books paid for by card"),
                             Message::mark("Books paid for in other ways")};
    const std::array ofCards{Message::mark("Cards paid for in cash"), Message::mark("Cards paid for by card"),
                             Message::mark("Cards paid for in other ways")};
    Sums sums(money);
    for (const Payment by : allPayments)
        sums.addIfAny(wordsFor(by, stock.isBooks() ? ofBooks : ofCards), balance.flows.of(Flow::Sale, by));
    for (const Payment by : allPayments)
        sums.addIfAny(wordsFor(by, {Message::mark("Refunds in cash"), Message::mark("Refunds by card"),
                                    Message::mark("Refunds in other ways")}),
                      balance.flows.of(Flow::Refund, by));
    sums.addTotal(Message::tr("Takings, from %1", stock.count(balance.unitsSold)), balance.flows.takings());
    for (const Extra& extra : match.accounts().extras)
        sums.add(Message::tr(extra.amount < 0 ? Message::mark("Cost: %1 (%2)") : Message::mark("Income: %1 (%2)"),
                             extra.what, wordFor(extra.by)),
                 extra.amount);
    sums.add(Message::tr("Prizes paid"), -balance.paidOut);
    sums.addIfAny(Message::tr("Prizes still to be won"), -balance.toBeWon);
    sums.addTotal(Message::tr("Raised"), balance.raised());
    return sums.table();
}

Table tinOf(const Match& match, const Balance& balance, const MoneyText& money)
{
    Sums sums(money);
    sums.addIfAny(Message::tr("Change at the start"), balance.openingCash);
    sums.add(Stock(match).isBooks() ? Message::tr("Books") : Message::tr("Cards"),
             balance.flows.of(Flow::Sale, Payment::Cash));
    sums.addIfAny(Message::tr("Refunds"), balance.flows.of(Flow::Refund, Payment::Cash));
    sums.addIfAny(Message::tr("Other income"), balance.flows.of(Flow::Income, Payment::Cash));
    sums.addIfAny(Message::tr("Costs"), balance.flows.of(Flow::Cost, Payment::Cash));
    sums.add(Message::tr("Prizes paid"), -balance.paidOut);
    sums.addTotal(Message::tr("Should be in the tin"), balance.cashInTin());
    if (const auto counted = match.accounts().counted) {
        const Money over = *counted - balance.cashInTin();
        sums.add(Message::tr("Counted"), *counted);
        sums.addTotal(over == 0 ? Message::tr("Difference")
                                : Message::tr(over > 0 ? Message::mark("Difference: too much")
                                                       : Message::mark("Difference: too little")),
                      over);
    }
    return sums.table();
}

/// A payout as the reports tell it.
struct PayoutLine {
    /// Nothing if the prize has been deleted.
    std::optional<PrizeIndex> game;
    std::string number = Message::tr("deleted");
    std::string winner;
    std::string holder;
    std::string remark;

    PayoutLine(const Payout& payout, const Match& match)
        : game(match.indexOf(payout.prize))
        , winner(payout.winner.text())
    {
        const bool wasDrawn = game && !payout.isBonus && !payout.thing.empty() && drawWinnerOf(match, *game);
        const bool isSnowball = game && match.prize(*game).bonus.snowball;
        const std::string bonus = isSnowball ? Message::tr("Snowball") : Message::tr("Bonus");
        const std::string shared =
            Message::tr(wasDrawn ? Message::mark("Drawn among %1") : Message::mark("Shared by %1"), payout.among);
        const std::optional<Claim> win = game ? winOf(payout, match, *game) : std::nullopt;
        const bool holds = win && isBorneOut(*win, match, *game);
        remark = words::joined(
            {payout.isBonus ? bonus : "", payout.among > 1 ? shared : "", holds ? "" : Message::tr("Left standing")},
            ". ");
        if (game) {
            number = GameNumber(match, *game).text();
            holder = holderOf(payout.claimant, match, *game);
        }
        if (win)
            winner = knownAs(*win, match.deckOf(*game)).text();
    }
};

/// Each game keeps the rule that it began under.
std::string rulesOfRounding(const Match& match, std::span<const Payout> payouts, const MoneyText& money)
{
    std::vector<std::string> rules;
    for (const Payout& payout : payouts) {
        const auto game = match.indexOf(payout.prize);
        const Rounding rounding = game ? termsOf(match, *game).rounding : match.accounts().tariff.rounding;
        const std::string rule = Message::tr(rounding.isUp ? Message::mark("up to a multiple of %1")
                                                           : Message::mark("down to a multiple of %1"),
                                             money(rounding.step));
        if (payout.amount > 0 && payout.among > 1 && std::ranges::count(rules, rule) == 0)
            rules.push_back(rule);
    }
    return rules.empty()
               ? Message::tr("No sum has been shared.")
               : Message::tr("A shared sum is split evenly among the winning cards, and each part is rounded %1.",
                             fmt::to_string(fmt::join(rules, ", " + Message::tr("and in later games") + ' ')));
}

/// Of a prize that is a share, what it is a share of.
std::string basisOf(const Payout& payout, PrizeIndex game, const Match& match, const MoneyText& money)
{
    const Prize& prize = match.prize(game);
    const auto* share = std::get_if<Share>(&(payout.isBonus ? prize.bonus.award : prize.award).money);
    return share == nullptr ? std::string()
                            : Message::tr("%1 of %2", share->text(match.accounts().tariff.currency.decimalPoint),
                                          money(termsOf(match, game).takings));
}

Section payoutsOf(const Match& match, const Balance& balance, const MoneyText& money)
{
    std::vector<Row> rows;
    rows.reserve(balance.payouts.size());
    for (const Payout& payout : balance.payouts) {
        const PayoutLine line(payout, match);
        const std::string sum = payout.amount > 0 ? money(payout.amount) : "";
        rows.push_back({line.number, payout.winner.isSerial() ? Message::tr("Card %1", line.winner) : line.winner,
                        line.holder,
                        words::joined({line.game ? basisOf(payout, *line.game, match, money) : "", line.remark}, ". "),
                        payout.thing.empty() ? Field(Amount{sum}) : words::joined({sum, payout.thing}, " + ")});
    }
    Section section{
        .heading = Message::tr("Payouts"),
        .paragraphs = {rows.empty() ? Message::tr("None yet.") : rulesOfRounding(match, balance.payouts, money)},
        .table = tableOf({Message::tr("Game"), Message::tr("Winner"), Message::tr("Holder"), Message::tr("Note"),
                          Message::tr("Prize")},
                         std::move(rows))};
    section.table.isSigned = true;
    return section;
}

std::string fateOfSnowball(const Match& match, PrizeIndex game, const MoneyText& money)
{
    const Bonus& tonight = match.prize(game).bonus;
    const Bonus next = nextBonusOf(match, game);
    std::string_view sentence = Message::mark("Game %1: the snowball of %2 within %3 calls is still to be played for.");
    if (isBonusWon(match, game))
        sentence = Message::mark(
            "Game %1: the snowball of %2 within %3 calls was won. It starts again at %4 within %5 calls.");
    else if (match.prize(game).finished || !standingWins(match, game).empty())
        sentence = Message::mark("Game %1: the snowball of %2 within %3 calls was not won, and is carried forward. "
                                 "Next time it is %4 within %5 calls.");
    return Message::tr(sentence, GameNumber(match, game).text(), money(std::get<Money>(tonight.award.money)),
                       tonight.calls, money(std::get<Money>(next.award.money)), next.calls);
}

Table ledgerOf(const Diary& diary)
{
    std::vector<Row> rows;
    Money total = 0;
    for (const LogEntry& entry : diary.log) {
        for (const Posting& posting : entry.postings) {
            rows.push_back({diary.time ? diary.time(entry.time) : "", entry.text, wordFor(posting.by),
                            Amount{diary.money(posting.amount)}});
            total += posting.amount;
        }
    }
    if (rows.empty())
        return {};
    rows.push_back({"", Message::tr("Total"), "", Amount{diary.money(total)}});
    Table table = tableOf({Message::tr("Time"), Message::tr("What was done"), Message::tr("By"), Message::tr("Amount")},
                          std::move(rows));
    table.totals = {table.rowCount - 1};
    return table;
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
    const auto books = [&match](const Sale& sale) {
        const Stock stock(match, sale.deck);
        const std::array kinds{Message::mark("Cards %1"), Message::mark("Card %1"), Message::mark("Books %1"),
                               Message::mark("Book %1")};
        return Message::tr(kinds.at((stock.isBooks() ? 2 : 0) + (sale.units.size() == 1 ? 1 : 0)),
                           stock.write(sale.units));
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
    for (const Payout& payout : balance.payouts) {
        const PayoutLine line(payout, match);
        record("prize", line.holder, line.winner, line.number, Payment::Cash, -payout.amount,
               words::joined({payout.amount > 0 ? line.remark : "", payout.thing}, ". "));
    }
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
               {.heading = Message::tr("Cash"), .table = tinOf(match, balance, money)},
               payoutsOf(match, balance, money)},
              [match](const RowSink& add, const Task&) { addMoneyRecords(match, add); },
              match.event().logo};
    firstExtra = summary().totals.front() + 1;
    if (const auto period = periodOfPlay(diary.log); period && diary.date)
        report.sections.front().paragraphs = {diary.date(period->start)};
    for (const PrizeIndex game : snowballsOf(match))
        snowballs.push_back(fateOfSnowball(match, game, money));
    if (!snowballs.empty())
        report.sections.push_back({.heading = Message::tr("Snowball"), .paragraphs = snowballs});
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
    for (const Payout& payout : balance.payouts) {
        const PayoutLine line(payout, match);
        payouts.push_back({{"game", line.game ? Json(*line.game + 1) : Json()},
                           {"winner", line.winner},
                           {"holder", line.holder},
                           {"amount", payout.amount},
                           {"thing", payout.thing.empty() ? Json() : Json(payout.thing)},
                           {"winners", payout.among},
                           {"bonus", payout.isBonus}});
    }
    Json money{{"takings", balance.flows.takings()},
               {"prizes", balance.prizes()},
               {"raised", balance.raised()},
               {"payouts", payouts},
               {"books_sold", balance.unitsSold},
               {"sales", byPayment(Flow::Sale, 1)},
               {"refunds", byPayment(Flow::Refund, -1)},
               {"other_income", balance.flows.of(Flow::Income)},
               {"costs", -balance.flows.of(Flow::Cost)},
               {"prizes_to_be_won", balance.toBeWon},
               {"opening_cash", balance.openingCash},
               {"cash_in_tin", balance.cashInTin()},
               {"currency", match.accounts().tariff.currency.symbol},
               {"digits", match.accounts().tariff.currency.digits}};
    if (const auto counted = match.accounts().counted) {
        money["counted"] = *counted;
        money["difference"] = *counted - balance.cashInTin();
    }
    for (const PrizeIndex game : snowballsOf(match)) {
        const Bonus& tonight = match.prize(game).bonus;
        const Bonus next = nextBonusOf(match, game);
        money["snowballs"].push_back({{"game", game + 1},
                                      {"amount", std::get<Money>(tonight.award.money)},
                                      {"calls", tonight.calls},
                                      {"won", isBonusWon(match, game)},
                                      {"next_amount", std::get<Money>(next.award.money)},
                                      {"next_calls", next.calls}});
    }
    return money.dump() + '\n';
}

} // namespace bingo::report
