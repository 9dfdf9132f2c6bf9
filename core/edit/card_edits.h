#pragma once

#include "core/model/change.h"

/// Who plays, and with what, changes from the given game on. Earlier games keep what they were played with. These
/// edits do not ask whether a game is finished.
namespace bingo::edits {

/// Adds cards to the game's deck and puts them in play. The deck gains balls if the cards need them.
[[nodiscard]] Edit addCards(const Match& match, GameIndex from, std::vector<LabelledHand> cards);

[[nodiscard]] Edit removeCard(const Match& match, GameIndex from, CardIndex card);

[[nodiscard]] Edit replaceCards(const Match& match, GameIndex from, std::vector<Replacement> replacements);

/// Replaces cards in the games from `from` on that have no calls yet, and adds such a game if there is none.
[[nodiscard]] Edit repairCards(const Match& match, GameIndex from, std::vector<Replacement> replacements);

/// Gives a new deck, all in play, to the games of this game's deck that have no calls yet; adds such a game if there is
/// none.
[[nodiscard]] Edit switchDeck(const Match& match, GameIndex game, std::shared_ptr<const Deck> deck);

/// The first game from `from` on that has this game's deck and no calls; or else the place of a new last game.
[[nodiscard]] GameIndex firstUnplayed(const Match& match, GameIndex from);

/// Only what differs. A new label is the same player's, so it shows in every game.
[[nodiscard]] Edit reviseCard(const Match& match, GameIndex from, CardIndex card, const LabelledHand& revised);

/// Sets the cards in play in this game, and in the later ones that have not been called yet.
[[nodiscard]] Edit setCardsInPlay(const Match& match, GameIndex from, const IndexSet& inPlay);

/// Makes these the deck's only holders.
[[nodiscard]] Edit setHolders(const Match& match, GameIndex game, const std::map<CardIndex, std::string>& holders);

/// The lowest serial number past the deck's size that no card has.
[[nodiscard]] Label nextSerial(const Deck& deck);

} // namespace bingo::edits
