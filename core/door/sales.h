#pragma once

#include "core/door/stock.h"
#include "core/model/change.h"

/// Selling books or cards. Until the first sale all are in play; from then on, in the games that wait, only those that
/// are sold. No edit here changes a game that is finished.
namespace bingo {

using SaleIndex = std::size_t;

/// Whether it is a night with cards that have a price, or of which some have been handed out.
[[nodiscard]] bool usesDoor(const Match& match);

/// Those that were not refunded.
[[nodiscard]] IndexSet soldUnits(const Accounts& accounts, const Stock& stock);

/// The lowest that were never sold, and after those any that came back. Fewer if no more are left.
[[nodiscard]] IndexSet nextUnits(const Accounts& accounts, const Stock& stock, std::size_t wanted);

/// Throws an Error that names the holder if one of the units is sold, other than by the sale `except`.
void checkUnsold(const Accounts& accounts, const Stock& stock, const IndexSet& units,
                 std::optional<SaleIndex> except = std::nullopt);

/// Nothing if it is unsold, or was refunded.
[[nodiscard]] std::optional<SaleIndex> saleOfCard(const Match& match, DeckIndex deck, CardIndex card);

/// The games that its units are in, but for those that an earlier buyer played with them.
[[nodiscard]] IndexSet gamesOf(const Match& match, const Sale& sale);

/// What was paid beyond the price of the units that the buyer keeps.
[[nodiscard]] Money refundDue(const Sale& sale, const IndexSet& returned, const Tariff& tariff);

enum class Joining : std::uint8_t { NextGame, RunningGameToo };

namespace edits {

[[nodiscard]] Edit sell(const Match& match, std::span<const Sale> sales, Joining joining = Joining::NextGame);

/// Takes the buyer, units, amount and way of payment of `revised`.
[[nodiscard]] Edit correctSale(const Match& match, SaleIndex sale, const Sale& revised);

/// Its units leave the waiting games, and can be sold again.
[[nodiscard]] Edit refund(const Match& match, SaleIndex sale, Money amount, Payment by);

/// The same for some of its units, which become a refunded sale of their own.
[[nodiscard]] Edit refundUnits(const Match& match, SaleIndex sale, const IndexSet& units, Money amount, Payment by);

/// Its units leave the waiting games, or come back to them, and stay sold.
[[nodiscard]] Edit setLeft(const Match& match, SaleIndex sale, bool hasLeft);

/// Lets the units of a buyer who came late, or came back, into the game that is running.
[[nodiscard]] Edit joinRunningGame(const Match& match, SaleIndex sale);

[[nodiscard]] Edit setTariff(const Match& match, Tariff tariff);
[[nodiscard]] Edit setCounted(const Match& match, std::optional<Money> counted);
[[nodiscard]] Edit setExtras(const Match& match, std::vector<Extra> extras);

} // namespace edits

} // namespace bingo
