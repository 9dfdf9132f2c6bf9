#pragma once

#include "core/model/change.h"

/// Which cards a link opens, and what the caller can do about it.
namespace bingo::phones {

/// Whether one who joins becomes a player of that name, with a card dealt then, as in a scored game.
[[nodiscard]] bool joinsAsPlayer(const Match& match);

/// Up to 30 characters, and not just a number, which would be taken for a card's.
[[nodiscard]] bool canBeName(const std::string& name);

/// In that game's deck, and on its page, whether they are in play or not.
[[nodiscard]] IndexSet cardsOf(const Seat& seat, const Match& match, PrizeIndex game);

/// The first game from `live` on that any of them is in play in, or else one before that is still to be played.
[[nodiscard]] std::optional<PrizeIndex> nextGameOf(const Seat& seat, const Match& match, PrizeIndex live);

/// Whether its link works: it is not removed, and its sale stands or, with none, a card of its is still in play.
[[nodiscard]] bool isOpen(const Seat& seat, const Match& match, PrizeIndex live);

/// The name that was given, or else the buyer's; it may be empty.
[[nodiscard]] std::string holderOf(const Seat& seat, const Match& match, PrizeIndex live);

/// For the caller: "Table 4", or "Book 4 (Table 4)".
[[nodiscard]] std::string nameOf(const Seat& seat, const Match& match, PrizeIndex live);

/// In the order in which they were taken.
[[nodiscard]] std::vector<SeatToken> tokensInOrder(const Match& match);

/// A seat that is not in the match yet, under a new token.
[[nodiscard]] change::SetSeat newSeat(const Match& match, std::string name, std::variant<SpareCards, OwnUnit> holds);

/// The seat of that book or card, or else a new one. The match must have its key.
[[nodiscard]] change::SetSeat seatFor(const Match& match, DeckIndex deck, std::uint32_t unit);

/// The seat that holds any of those cards in that game.
[[nodiscard]] std::optional<SeatToken> seatHolding(const IndexSet& cards, const Match& match, PrizeIndex game);

/// Of setStanding(), for the log and for Undo.
[[nodiscard]] std::string nameOfStep(Seat::Standing standing, const std::string& who);

} // namespace bingo::phones

namespace bingo::edits {

/// Puts the cards of those who joined by name into the games that wait.
[[nodiscard]] Edit seatJoiners(const Match& match, std::span<const Seat> joiners);

/// One who joined by name and is removed leaves the games that wait, and a scoreboard. Paper plays on.
[[nodiscard]] Edit setStanding(const Match& match, const SeatToken& token, Seat::Standing standing);

/// Of one who joined by name, in every game. Throws an Error if it cannot be their name.
[[nodiscard]] Edit renameJoiner(const Match& match, const SeatToken& token, const std::string& name);

/// For a room in which everybody plays by phone: takes the other cards out of the games that wait.
[[nodiscard]] Edit takePaperOut(const Match& match);

/// Takes its press of Bingo! out of the queue, undecided.
[[nodiscard]] Edit dismissShout(const Match& match, const SeatToken& token);

/// An undo or redo knows only the seats that were `known` when it was worked out. This adds what keeps later joiners in
/// play, and throws an Error if it would change the deck that they have their cards from.
[[nodiscard]] Edit keepingJoiners(const Match& match, Edit edit, const PhoneSeats& known);

} // namespace bingo::edits
