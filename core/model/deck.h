#pragma once

#include "core/model/books.h"
#include "core/model/card.h"
#include "core/model/card_format.h"
#include "core/model/index_set.h"
#include "core/model/label.h"
#include "core/model/scoring_rule.h"

#include <span>
#include <vector>

namespace bingo {

/// A card's position in its deck, from 0. It never changes, so it is also the card's id.
using CardIndex = std::uint32_t;

/// What a card was dealt from. Negative seeds wrap.
using Seed = std::uint32_t;

/// A card as someone plays it. The rule matters only in scored games.
struct Hand {
    Card card;
    ScoringRule rule = ScoringRule::Basic;
    std::optional<Seed> seed = std::nullopt;
    bool operator==(const Hand&) const = default;
};

struct LabelledHand {
    Label label;
    Hand hand;
    bool operator==(const LabelledHand&) const = default;
};

/// A hand that stands in for a card, under that card's label, in the games that choose it.
struct Replacement {
    CardIndex card;
    Hand hand;
    bool operator==(const Replacement&) const = default;
};

/// Cards in order. Hands are only ever added, so a game that has been played keeps its cards.
class Deck {
public:
    /// Throws an Error if a card holds a number past `highestBall`, or the deck is past its limit.
    explicit Deck(int highestBall, std::vector<LabelledHand> cards = {});
    /// The same for any kind of card. It also throws if a card does not have that grid.
    Deck(int highestBall, std::vector<LabelledHand> cards, CardFormat format);

    [[nodiscard]] int highestBall() const { return m_highestBall; }
    [[nodiscard]] const CardFormat& format() const { return m_format; }
    [[nodiscard]] Grid grid() const { return m_format.grid(); }
    [[nodiscard]] Cage cage() const { return {m_highestBall, isLettered(), m_format}; }
    /// Whether it has the 5×5 cards of the numbers 1 to 25 that seeds stand for.
    [[nodiscard]] bool takesSeeds() const { return m_highestBall == highestScoredBall && m_format.isClassic(); }
    [[nodiscard]] std::size_t size() const { return m_hands.size(); }
    [[nodiscard]] const Hand& hand(CardIndex card) const { return m_hands[card]; }
    [[nodiscard]] const Label& label(CardIndex card) const { return m_labels[card]; }
    [[nodiscard]] const std::vector<Replacement>& replacements() const { return m_replacements; }

    /// The cards that are set aside for phones, and the others. Only those are printed or sold.
    [[nodiscard]] const IndexSet& forPhones() const { return m_forPhones; }
    [[nodiscard]] IndexSet onPaper() const { return IndexSet::range(0, size()) - m_forPhones; }

    /// Null unless its cards are in books.
    [[nodiscard]] const Binding* binding() const { return m_binding ? &*m_binding : nullptr; }
    [[nodiscard]] std::size_t bookCount() const { return m_binding ? size() / m_binding->cardsInBook() : 0; }
    /// What the room knows a card as: its label, or in a book "Book 17 A".
    [[nodiscard]] Label knownAs(CardIndex card) const;

    /// Whether calls carry their B-I-N-G-O letter: 75 balls, and hall cards but for the odd misprint.
    [[nodiscard]] bool isLettered() const;

    /// The cards that a user means by `label`, in deck order.
    [[nodiscard]] std::vector<CardIndex> find(std::string_view label) const;

    /// The cards whose labels are the serial numbers `lowest` to `highest`.
    [[nodiscard]] IndexSet findSerials(std::uint64_t lowest, std::uint64_t highest) const;

    /// 1 for the first of several cards with one label, 2 for the second; 0 where the label is unique.
    [[nodiscard]] std::size_t namesakeNumber(CardIndex card) const;

    void setHighestBall(int highestBall);
    /// Only what the items say and show can change, since the cards stay.
    void setFormat(CardFormat format);
    /// From then on, cards come and go only as whole books.
    void bind(Binding binding);
    void append(std::vector<LabelledHand> cards);
    void append(std::span<const Replacement> replacements);
    std::vector<LabelledHand> removeLastCards(std::size_t count);
    std::vector<Replacement> removeLastReplacements(std::size_t count);
    void setLabel(CardIndex card, Label label);
    void setForPhones(IndexSet cards);

    /// Throws an Error unless the deck has that card.
    void checkIndex(CardIndex card) const;

    bool operator==(const Deck&) const = default;

private:
    struct LabelEntry {
        std::uint64_t hash;
        CardIndex card;
        auto operator<=>(const LabelEntry&) const = default;
    };

    [[nodiscard]] LabelEntry entryFor(CardIndex card) const;
    [[nodiscard]] std::span<const LabelEntry> entriesWithHash(std::uint64_t hash) const;

    int m_highestBall = 0;
    CardFormat m_format;
    std::vector<Hand> m_hands;
    std::vector<Label> m_labels;
    std::vector<Replacement> m_replacements;
    IndexSet m_forPhones;

    std::vector<LabelEntry> m_byLabel;
    std::size_t m_hallCards = 0;
    std::optional<Binding> m_binding;
};

[[nodiscard]] IndexSet cardsOf(std::span<const Replacement> replacements);

/// The smallest of 25, 75 and 100 that fits every card.
[[nodiscard]] int fittingHighestBall(std::span<const LabelledHand> cards);

} // namespace bingo
