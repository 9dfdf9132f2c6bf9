#pragma once

#include "core/model/game.h"
#include "core/model/money.h"

#include <array>
#include <chrono>

namespace bingo {

enum class Payment : std::uint8_t { Cash, Card, Other };
inline constexpr std::array allPayments{Payment::Cash, Payment::Card, Payment::Other};

/// As files spell them, in the order of Payment.
inline constexpr std::array<std::string_view, 3> paymentNames{"cash", "card", "other"};

[[nodiscard]] constexpr std::string_view nameOf(Payment payment)
{
    return paymentNames[static_cast<std::size_t>(payment)];
}

struct Bundle {
    std::uint32_t books = 0;
    Money price = 0;
    bool operator==(const Bundle&) const = default;
};

/// What is settled about money before a night, and is kept for the next.
struct Tariff {
    Currency currency = {};
    /// Of one book, or one card.
    Money book = 0;
    std::vector<Bundle> bundles = {};
    Rounding rounding = {};
    /// The change that is in the tin before the doors open.
    Money openingCash = 0;

    /// Without them, cards are handed out for nothing.
    [[nodiscard]] bool hasPrices() const { return book > 0; }
    /// The cheapest way to buy exactly that many.
    [[nodiscard]] Money priceOf(std::size_t books) const;

    bool operator==(const Tariff&) const = default;
};

/// Which games its cards play in is a fact of those games.
struct Sale {
    enum class Standing : std::uint8_t { Playing, Left, Refunded };

    std::string buyer = {};
    /// Books, or the cards of a deck that has none: see Stock.
    IndexSet units = {};
    Money paid = 0;
    Payment by = Payment::Cash;
    std::chrono::sys_seconds time = {};
    Standing standing = Standing::Playing;
    Money refund = 0;
    Payment refundBy = Payment::Cash;
    DeckIndex deck = 0;

    bool operator==(const Sale&) const = default;
};

/// Other income, or with a negative amount a cost.
struct Extra {
    std::string what = {};
    Money amount = 0;
    Payment by = Payment::Cash;
    bool operator==(const Extra&) const = default;
};

/// What a game's prize is worked out from.
struct Terms {
    Money takings = 0;
    Rounding rounding = {};
    bool operator==(const Terms&) const = default;
};

/// The lot that gave a thing to one of a game's winners.
struct Draw {
    CardIndex card = 0;
    std::size_t among = 0;
    bool operator==(const Draw&) const = default;
};

/// What a winner got, written down when the win was announced. A prize with no award has one too.
struct Payout {
    PrizeId prize = PrizeId::None;
    Claimant claimant;
    /// As the room heard it, for when the prize is gone.
    Label winner;
    bool isBonus = false;
    /// How many shared it.
    std::size_t among = 1;
    /// In cash, from the tin.
    Money amount = 0;
    std::string thing = {};

    [[nodiscard]] bool empty() const { return amount == 0 && thing.empty(); }

    bool operator==(const Payout&) const = default;
};

using PayoutId = std::int64_t;
using Payouts = std::map<PayoutId, Payout>;

/// A night's money as it stands, but for its payouts. The ledger in its log tells how it came to that.
struct Accounts {
    Tariff tariff = {};
    std::vector<Sale> sales = {};
    std::vector<Extra> extras = {};
    /// Of the games that had begun when the accounts last changed. Every other has today's.
    std::map<PrizeId, Terms> fixedTerms = {};
    std::map<PrizeId, Draw> draws = {};
    /// The cash that was found in the tin.
    std::optional<Money> counted = std::nullopt;

    /// Throws an Error if a name or an amount is out of bounds.
    void check() const;

    bool operator==(const Accounts&) const = default;
};

enum class Flow : std::uint8_t { Sale, Refund, Income, Cost, Prize };

/// As files spell them, in the order of Flow.
inline constexpr std::array<std::string_view, 5> flowNames{"sale", "refund", "income", "cost", "prize"};

/// A line of the ledger. Money that comes in is positive.
struct Posting {
    Flow flow = Flow::Sale;
    Payment by = Payment::Cash;
    Money amount = 0;
    bool operator==(const Posting&) const = default;
};

/// The money that has come in and gone out.
class Flows {
public:
    Flows() = default;
    explicit Flows(const Accounts& accounts, const Payouts& payouts = {});

    void add(const Posting& posting);

    [[nodiscard]] Money of(Flow flow, Payment by) const;
    [[nodiscard]] Money of(Flow flow) const;
    [[nodiscard]] Money of(Payment by) const;
    /// Sales less refunds.
    [[nodiscard]] Money takings() const { return of(Flow::Sale) + of(Flow::Refund); }

    /// What leads from `before` to these.
    [[nodiscard]] std::vector<Posting> since(const Flows& before) const;

    bool operator==(const Flows&) const = default;

private:
    std::array<std::array<Money, paymentNames.size()>, flowNames.size()> m_sums{};
};

} // namespace bingo
