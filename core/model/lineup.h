#pragma once

#include "core/model/match.h"

namespace bingo {

/// A position among the cards in play, from 0.
using Place = std::uint32_t;

/// The cards in play in a game, in deck order, each replacement standing where its card stood.
class Lineup {
public:
    /// `letters` are as Cage::letters.
    Lineup(std::shared_ptr<const Deck> deck, CardSelection selection, std::vector<std::string> letters = {});
    Lineup(const Match& match, PrizeIndex game);

    /// Every card of the game's deck as it stands in that game, in play or not.
    [[nodiscard]] static Lineup wholeDeck(const Match& match, PrizeIndex game);
    /// The same without those that are set aside for phones.
    [[nodiscard]] static Lineup onPaper(const Match& match, PrizeIndex game);

    /// With those cards in play too.
    [[nodiscard]] Lineup with(const IndexSet& cards) const;

    [[nodiscard]] const Deck& deck() const { return *m_deck; }
    [[nodiscard]] const std::shared_ptr<const Deck>& sharedDeck() const { return m_deck; }
    [[nodiscard]] const CardSelection& selection() const { return m_selection; }
    [[nodiscard]] const Cage& cage() const { return m_cage; }

    [[nodiscard]] Place size() const { return static_cast<Place>(m_cards.size()); }
    [[nodiscard]] bool empty() const { return m_cards.empty(); }
    [[nodiscard]] const Hand& hand(Place place) const { return *m_hands[place]; }
    [[nodiscard]] const Card& card(Place place) const { return m_hands[place]->card; }
    [[nodiscard]] const Label& label(Place place) const { return m_deck->label(m_cards[place]); }
    [[nodiscard]] CardIndex deckIndex(Place place) const { return m_cards[place]; }

    [[nodiscard]] std::vector<LabelledHand> labelledHands() const;

    /// Nothing for a card that is not in play.
    [[nodiscard]] std::optional<Place> placeOf(CardIndex card) const;

    /// What a card of the deck looks like in this game, in play or not.
    [[nodiscard]] const Hand& handOfCard(CardIndex card) const;

    [[nodiscard]] bool hasHolders() const { return !m_selection.holders.empty(); }
    /// Who holds a card of the deck in this game; empty if nobody does.
    [[nodiscard]] std::string_view holder(CardIndex card) const { return m_selection.holders.of(card); }

    /// The cards, in play or not, that "17", "Book 17" or "17 B" means on this game's page. None if it has no books.
    [[nodiscard]] std::vector<CardIndex> findInBook(std::string_view name) const;

    /// Whether building the lineup of that game would give this one again.
    [[nodiscard]] bool isCurrentFor(const Match& match, PrizeIndex game) const;

    /// The next card whose label or holder contains `text`, going round from `after`.
    /// A fresh search, with no `after`, prefers a label that is exactly `text`.
    [[nodiscard]] std::optional<Place> search(std::string_view text, std::optional<Place> after = {}) const;

private:
    std::shared_ptr<const Deck> m_deck;
    CardSelection m_selection;
    Cage m_cage;
    std::vector<CardIndex> m_cards;
    std::vector<const Hand*> m_hands;
};

} // namespace bingo
