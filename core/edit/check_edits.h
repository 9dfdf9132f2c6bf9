#pragma once

#include "core/audit/ticks.h"
#include "core/model/change.h"

namespace bingo {

/// The cards of a deck that have new numbers and have not been printed since.
[[nodiscard]] IndexSet cardsToReprint(const Match& match, DeckIndex deck);

/// For each deck that a game uses, the first of the games that have its latest replacement.
[[nodiscard]] std::map<DeckIndex, PrizeIndex> gamesWithNewestCards(const Match& match);

namespace edits {

/// Empty if it is the same.
[[nodiscard]] Edit setCheck(const Match& match, DeckIndex deck, Check check);
/// `edit`, and then the note that the cards which it replaces have to be printed again.
[[nodiscard]] Edit withReprintsNoted(const Match& match, Edit edit);
/// `ticks` takes the place of ticksOf() that deck.
[[nodiscard]] Edit setTicks(const Match& match, DeckIndex deck, std::span<const Tick> ticks);
[[nodiscard]] Edit setPullRules(const Match& match, DeckIndex deck, PullRules rules);
/// `edit`, and then the note that a check has taken those cards out, besides any before.
[[nodiscard]] Edit withPulledNoted(const Match& match, Edit edit, DeckIndex deck, const IndexSet& cards);
/// Puts those of the pulledCards() back into the game, unless it is finished, and into those that wait.
[[nodiscard]] Edit putPulledBack(const Match& match, PrizeIndex game, const IndexSet& pulled);

/// Empty if none of the cards was waiting for that.
[[nodiscard]] Edit markReprinted(const Match& match, DeckIndex deck, const IndexSet& cards);

} // namespace edits

} // namespace bingo
