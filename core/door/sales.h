#pragma once

#include "core/model/change.h"

/// Selling books. Until the first sale all are in play; from then on, in the games that wait, only those that are sold.
/// No edit here changes a game that is finished.
namespace bingo {

using SaleIndex = std::size_t;

/// Those that were not refunded.
[[nodiscard]] IndexSet soldBooks(const Accounts& accounts);

/// The lowest that were never sold, and after those any that came back. Fewer if no more are left.
[[nodiscard]] IndexSet nextBooks(const Accounts& accounts, std::size_t printed, std::size_t wanted);

/// Throws an Error that names the holder if one of the books is sold, other than by the sale `except`.
void checkUnsold(const Accounts& accounts, const IndexSet& books, std::optional<SaleIndex> except = std::nullopt);

/// Nothing if it is unsold, or was refunded.
[[nodiscard]] std::optional<SaleIndex> saleOfBook(const Accounts& accounts, std::uint32_t book);

/// The games that its books are in, but for those that an earlier buyer played with them.
[[nodiscard]] IndexSet gamesOf(const Match& match, const Sale& sale);

/// What was paid beyond the price of the books that the buyer keeps.
[[nodiscard]] Money refundDue(const Sale& sale, const IndexSet& returned, const Tariff& tariff);

enum class Joining : std::uint8_t { NextGame, RunningGameToo };

namespace edits {

[[nodiscard]] Edit sell(const Match& match, std::span<const Sale> sales, Joining joining = Joining::NextGame);

/// Takes the buyer, books, amount and way of payment of `revised`.
[[nodiscard]] Edit correctSale(const Match& match, SaleIndex sale, const Sale& revised);

/// Its books leave the waiting games, and can be sold again.
[[nodiscard]] Edit refund(const Match& match, SaleIndex sale, Money amount, Payment by);

/// The same for some of its books, which become a refunded sale of their own.
[[nodiscard]] Edit refundBooks(const Match& match, SaleIndex sale, const IndexSet& books, Money amount, Payment by);

/// Its books leave the waiting games, or come back to them, and stay sold.
[[nodiscard]] Edit setLeft(const Match& match, SaleIndex sale, bool hasLeft);

/// Lets the books of a buyer who came late, or came back, into the game that is running.
[[nodiscard]] Edit joinRunningGame(const Match& match, SaleIndex sale);

[[nodiscard]] Edit setTariff(const Match& match, Tariff tariff);
[[nodiscard]] Edit setExtras(const Match& match, std::vector<Extra> extras);

} // namespace edits

} // namespace bingo
