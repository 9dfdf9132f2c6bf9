#pragma once

#include "core/edit/scope.h"
#include "core/model/change.h"

/// An edit that takes a scope changes the cards of those games, and of no others.
namespace bingo::edits {

/// The cards that are in play, and who holds them. Those for phones are no part of it.
struct Sales {
    IndexSet inPlay;
    Holders holders;
    bool operator==(const Sales&) const = default;

    [[nodiscard]] static Sales of(const Match& match, const Scope& scope);

    /// A card that somebody holds has been sold, so it comes into play. An empty name leaves the cards with nobody.
    void assign(const IndexSet& cards, const std::string& holder);
};

/// Adds cards to the deck and puts them in play. The deck gains balls if the cards need them.
[[nodiscard]] Edit addCards(const Match& match, const Scope& scope, std::vector<LabelledHand> cards);

[[nodiscard]] Edit removeCards(const Match& match, const Scope& scope, const IndexSet& cards);
[[nodiscard]] Edit replaceCards(const Match& match, const Scope& scope, std::vector<Replacement> replacements);

/// Each takes the place of the card with its label, or is added if there is none.
[[nodiscard]] Edit updateCards(const Match& match, const Scope& scope, std::vector<LabelledHand> cards);

/// Only what differs from the card as the scope's model has it. A new label is the same player's, so it shows in every
/// game.
[[nodiscard]] Edit reviseCard(const Match& match, const Scope& scope, CardIndex card, const LabelledHand& revised);

[[nodiscard]] Edit setSales(const Match& match, const Scope& scope, const Sales& sales);

/// `edit`, and then what gives each game that it leaves waiting again the faces of the other waiting games.
[[nodiscard]] Edit withFacesInStep(const Match& match, Edit edit);

/// Gives a new deck, all in play, to the games of this game's deck that have no calls yet; adds such a game if there is
/// none.
[[nodiscard]] Edit switchDeck(const Match& match, PrizeIndex game, std::shared_ptr<const Deck> deck);

/// The first game from `from` on that has this game's deck and no calls; or else the place of a new last game.
[[nodiscard]] PrizeIndex firstUnplayed(const Match& match, PrizeIndex from);

/// The lowest serial number past the deck's size that no card has.
[[nodiscard]] Label nextSerial(const Deck& deck);

} // namespace bingo::edits
